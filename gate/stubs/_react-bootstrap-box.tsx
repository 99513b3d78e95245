import { ownStyles } from "gate/stub";

export const box = (tag, own) => ({ as: Tag = tag, ...props }) => <Tag {...own} {...ownStyles()} {...props} />;
