import { createContext, useContext } from "react";
import { Unknown } from "gate/stub";

// Each holds props for the components of its kind inside it. Apps provide them too.
export const ButtonContext = createContext(undefined);
export const InputContext = createContext(undefined);
export const TextAreaContext = createContext(undefined);
export const LabelContext = createContext(undefined);

// The library passes on only the attributes that it knows, and these four are not among them.
export const element = (Tag, { render, title, role, tabIndex, "aria-hidden": hidden, ...props }, attributes) =>
  render ? <Unknown {...props} /> : <Tag {...props} {...attributes} />;

export const part = (tag, attributes) => (props) => element(tag, props, attributes);

// A prop that is undefined leaves what the context gives.
export const useMerged = (Context, props) => {
  const given = useContext(Context);
  const { id = given?.id, "aria-label": label = given?.["aria-label"] } = props;
  const { "aria-labelledby": labelledBy = given?.["aria-labelledby"] } = props;
  return { ...given, ...props, id, "aria-label": label, "aria-labelledby": labelledBy };
};

// Widgets name what fills their slots, such as `increment` or `selection`, other than these two.
export const nameOfSlot = (slot) => (slot && slot !== "close" && slot !== "trigger" ? slot : undefined);

export const Children = ({ children }) => children;
export const Div = part("div");
export const Span = part("span");
