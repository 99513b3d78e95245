import { Portal } from "gate/stub";
import { Arrow, Children, Div, part } from "./_parts";

export const Trigger = part("a");

export { Children as Root, Children as HoverCard };
export { Portal, Portal as HoverCardPortal };
export { Div as Content, Div as HoverCardContent };
export { Arrow, Arrow as HoverCardArrow };
export { Trigger as HoverCardTrigger };
