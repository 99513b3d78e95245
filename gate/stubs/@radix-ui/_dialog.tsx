import { createContext, useContext, useId } from "react";
import { Slot } from "gate/stub";
import { part } from "./_parts";

// The default links a dialog and its title where their root is in a caller.
const TitleId = createContext("radix-title");

export const Titled = ({ children }) => <TitleId.Provider value={useId()}>{children}</TitleId.Provider>;
export const Overlay = part("div", { role: "presentation" });

export const dialog = (role) => ({ asChild, ...props }) => {
  const Tag = asChild ? Slot : "div";
  return <Tag role={role} aria-labelledby={useContext(TitleId)} {...props} />;
};

export const Title = ({ asChild, id, ...props }) => {
  const Tag = asChild ? Slot : "h2";
  const titleId = useContext(TitleId);
  if (!id) return <Tag id={titleId} {...props} />;
  // It names the dialog under an id of its own too.
  return (
    <>
      <Tag id={id} {...props} />
      <span id={titleId} hidden>{props.children}</span>
    </>
  );
};
