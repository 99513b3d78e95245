import { isGiven } from "gate/stub";

export { Form } from "../_link";
export { Unknown as Deferred, Unknown as Head, Unknown as InfiniteScroll, Unknown as WhenVisible } from "gate/stub";

export const Link = (given) => {
  const { as, method, href = "/", ...props } = given;
  const Tag = isGiven(given, "as") && as !== "a" ? as : isGiven(given, "method") && method !== "get" ? "button" : "a";
  return <Tag {...props} {...(Tag === "button" ? { type: "button" } : { href })} />;
};
