import { part, ROVES, Span } from "./_parts";

export const Root = part("div", { role: "radiogroup", tabIndex: 0 });
export const Item = part("button", { role: "radio", "aria-checked": false, ...ROVES });

export { Span as Indicator, Span as RadioGroupIndicator };
export { Root as RadioGroup, Item as RadioGroupItem };
