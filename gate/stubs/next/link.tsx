import { isGiven, isTag, Slot } from "gate/stub";

// An anchor as its child works only with the legacy behaviour, which was once the default.
export default function Link(props) {
  const { href = "/", children } = props;
  const holdsAnchor = isTag(children, "a");
  if (!holdsAnchor && !isGiven(props, "legacyBehavior")) return <a href="/" {...props} />;
  return <Slot {...((holdsAnchor || isGiven(props, "passHref")) && { href })}>{children}</Slot>;
}
