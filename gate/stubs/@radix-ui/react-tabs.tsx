import { Div, part, ROVES } from "./_parts";

export const List = part("div", { role: "tablist", tabIndex: 0 });
export const Trigger = part("button", { role: "tab", ...ROVES });
export const Content = part("div", { role: "tabpanel" });

export { Div as Root, Div as Tabs };
export { List as TabsList, Trigger as TabsTrigger, Content as TabsContent };
