import { cloneElement, isValidElement, useContext } from "react";
import { handler, isGiven, Slot } from "gate/stub";

// `render` is an element to fill, or a function of the props.
export function rendered(Tag, given) {
  const { render: Render, ...props } = given;
  if (!isGiven(given, "render")) return <Tag {...props} />;
  if (!isValidElement(Render)) return <Render {...props} />;
  return <Slot {...props}>{cloneElement(Render, { children: props.children, ...Render.props })}</Slot>;
}

export const part = (tag, own) => (props) => rendered(tag, { ...own, ...props });

const NOT_NATIVE = { role: "button", onKeyDown: handler };

export const button = (own) => ({ nativeButton = true, ...props }) =>
  rendered("button", { tabIndex: 0, ...(nativeButton ? undefined : NOT_NATIVE), ...own, ...props });

// It names whatever points at the id in this context, also when it is given an id of its own.
export const label = (tag, Id) => ({ id, ...props }) => {
  const labelId = useContext(Id);
  if (!id) return rendered(tag, { id: labelId, ...props });
  return (
    <>
      {rendered(tag, { id, ...props })}
      <span id={labelId} hidden>{props.children ?? props.render}</span>
    </>
  );
};

export const OPENS = { onClick: handler, "aria-expanded": false, "aria-controls": "base-ui-popup" };

export const Children = ({ children }) => children;
export const Div = part("div");
export const Span = part("span");
export const Paragraph = part("p");
export const Group = part("div", { role: "group" });
export const Backdrop = part("div", { role: "presentation" });
export const Decoration = part("span", { "aria-hidden": true });
export const Separator = part("div", { role: "separator" });
export const Button = button();
export const Close = button({ onClick: handler });
export const Trigger = button(OPENS);
