import { Div, Opener, part } from "./_parts";

export const Header = part("h3");
export const Content = part("div", { role: "region" });

export { Div as Root, Div as Accordion };
export { Div as Item, Div as AccordionItem };
export { Opener as Trigger, Opener as AccordionTrigger };
export { Header as AccordionHeader, Content as AccordionContent };
