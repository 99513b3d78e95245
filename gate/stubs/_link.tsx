import { isGiven, Unknown } from "gate/stub";
import { contentOf } from "./_children";

// A router's link. It has an `href` even where it is given no address.
export const Link = ({ children, ...props }) =>
  isGiven(props, "component") ? (
    <Unknown {...props}>{children}</Unknown>
  ) : (
    <a href="/" {...props} {...(isGiven(props, "to") && { href: props.to })}>{contentOf(children)}</a>
  );

export const Form = ({ children, ...props }) => <form {...props}>{contentOf(children)}</form>;
