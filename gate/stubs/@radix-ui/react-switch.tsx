import { part, Span } from "./_parts";

export const Root = part("button", { role: "switch", "aria-checked": false });

export { Span as Thumb, Span as SwitchThumb };
export { Root as Switch };
