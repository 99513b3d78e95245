import { Slot } from "gate/stub";

export const Root = ({ asChild, decorative, ...props }) => {
  const Tag = asChild ? Slot : "div";
  return <Tag role={decorative ? "none" : "separator"} {...props} />;
};

export { Root as Separator };
