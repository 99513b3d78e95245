import { isGiven, isTag, Slot } from "gate/stub";
import { Link as Anchor } from "./_link";

// Version 2 needs no `asChild` to fill an anchor.
export const Link = (props) =>
  isGiven(props, "asChild") || isTag(props.children, "a") ? (
    <Slot href={props.href ?? props.to} {...props} />
  ) : (
    <Anchor {...props} />
  );

// What these render is decided by the routes, and audited where it is written.
export { Unknown as Redirect, Unknown as Route, Unknown as Router, Unknown as Switch } from "gate/stub";
