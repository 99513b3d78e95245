import { part } from "./_parts";

export const Root = part("span", { className: "sr-only" });

export { Root as VisuallyHidden };
