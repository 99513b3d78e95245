import { handler, isGiven, ownStyles, tagOf, unknown } from "gate/stub";

// An unknown spread is taken to leave the tag alone, so that it hides nothing inside.
export const tagFor = (props, tag) => (isGiven(props, "component") ? props.component : tag);

// One of `slotProps`, which may be a function of the component's state.
export const slot = (given) => (typeof given === "function" ? given(unknown() ?? {}) : given);

export const Children = ({ children }) => children;

export const box = (tag) => (given) => {
  const Tag = tagFor(given, tag);
  const { component, ...props } = given;
  return <Tag {...ownStyles()} {...props} />;
};
export const Div = box("div");
export const Span = box("span");

export const Box = ({ sx, style, ...props }) => {
  // Enough to tell a backdrop, and the hidden input of an upload button. Elsewhere a media query may undo `display`.
  const display = tagOf(props.component) === "input" ? sx?.display : undefined;
  const placed = { position: sx?.position, inset: sx?.inset, top: sx?.top, left: sx?.left, display };
  return <Div {...props} style={{ ...placed, ...style }} />;
};

// `to` with no component is for the router's link, which a theme has made the default.
export const routed = (props) =>
  isGiven(props, "to") && !isGiven(props, "component") && !isGiven(props, "LinkComponent") ? { href: props.to } : {};

export const buttonBase = (tag) => (given) => {
  const isLink = isGiven(given, "href") || isGiven(given, "to");
  const { component, LinkComponent, disabled, ...props } = given;
  const chosen = tagFor(given, tag);
  const Link = isGiven(given, "LinkComponent") ? LinkComponent : "a";
  const isButton = tagOf(chosen) === "button";
  const Tag = isLink && isButton ? Link : chosen;
  const role = isLink || isButton ? undefined : "button";
  const state = { disabled: isButton ? disabled : undefined, tabIndex: disabled ? -1 : 0 };
  return <Tag role={role} {...routed(given)} {...state} {...ownStyles()} {...props} onKeyDown={handler} />;
};
export const ButtonBase = buttonBase("button");
export const DivButton = buttonBase("div");
