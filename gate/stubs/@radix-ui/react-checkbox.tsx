import { part, Span } from "./_parts";

export const Root = part("button", { role: "checkbox", "aria-checked": false });

export { Span as Indicator, Span as CheckboxIndicator };
export { Root as Checkbox };
