import { part } from "./_parts";

export const Root = part("label");

export { Root as Label };
