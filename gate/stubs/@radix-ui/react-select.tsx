import { handler, Portal, unknown } from "gate/stub";
import { Arrow, Children, Div, OPENS, part, Span } from "./_parts";

const HiddenDiv = part("div", { "aria-hidden": true });
const HiddenSpan = part("span", { "aria-hidden": true });

export const Trigger = part("button", { role: "combobox", ...OPENS, onKeyDown: handler });
export const Value = ({ children }) => <span>{children ?? unknown()}</span>;
export const Content = part("div", { role: "listbox", onKeyDown: handler });
export const Group = part("div", { role: "group" });
export const Item = part("div", { role: "option", tabIndex: -1 });

export { Children as Root, Children as Select };
export { HiddenSpan as Icon, HiddenSpan as SelectIcon };
export { Portal, Portal as SelectPortal };
export { Div as Viewport, Div as SelectViewport };
export { Div as Label, Div as SelectLabel };
export { Span as ItemText, Span as SelectItemText };
export { HiddenSpan as ItemIndicator, HiddenSpan as SelectItemIndicator };
export { HiddenDiv as ScrollUpButton, HiddenDiv as SelectScrollUpButton };
export { HiddenDiv as ScrollDownButton, HiddenDiv as SelectScrollDownButton };
export { HiddenDiv as Separator, HiddenDiv as SelectSeparator };
export { Arrow, Arrow as SelectArrow };
export {
  Trigger as SelectTrigger, Value as SelectValue, Content as SelectContent, Group as SelectGroup, Item as SelectItem,
};
