import { ownStyles } from "gate/stub";
import { Card } from "./themes";

export * from "./themes";
// The root only holds the input.
export const TextField = { Root: Card, Slot: Card, Input: (props) => <input {...ownStyles()} {...props} /> };
