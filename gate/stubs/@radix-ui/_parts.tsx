import { handler, Slot } from "gate/stub";

// One element with these attributes. With `asChild`, its child takes its place.
export const part = (tag, own) => ({ asChild, ...props }) => {
  const Tag = asChild ? Slot : tag;
  return <Tag {...own} {...props} />;
};

// A child that takes a button's place gets its click, but no role and no focus.
export const OPENS = { onClick: handler, "aria-expanded": false, "aria-controls": "radix-content" };
// One of a group, which is in the tab order whenever it is the current one.
export const ROVES = { tabIndex: 0, onKeyDown: handler };

export const Children = ({ children }) => children;
export const Div = part("div");
export const Span = part("span");
export const Paragraph = part("p");
export const Button = part("button", { onClick: handler });
export const Opener = part("button", OPENS);
export const Arrow = part("svg", { "aria-hidden": true });
export const Divider = part("div", { role: "separator" });
