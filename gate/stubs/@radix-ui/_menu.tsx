import { handler } from "gate/stub";
import { OPENS, part } from "./_parts";

const item = (role, state) => part("div", { role, tabIndex: -1, onKeyDown: handler, ...state });

export { Portal } from "gate/stub";
export { Arrow, Children as Sub, Div as Label, Divider as Separator, Span as ItemIndicator } from "./_parts";
export const Content = part("div", { role: "menu", onKeyDown: handler });
export const Group = part("div", { role: "group" });
export const Item = item("menuitem");
export const CheckboxItem = item("menuitemcheckbox", { "aria-checked": false });
export const RadioItem = item("menuitemradio", { "aria-checked": false });
export const SubTrigger = item("menuitem", OPENS);
export { Content as SubContent, Group as RadioGroup };
