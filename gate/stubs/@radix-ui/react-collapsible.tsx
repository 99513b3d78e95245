import { Div, Opener } from "./_parts";

export { Div as Root, Div as Collapsible };
export { Opener as Trigger, Opener as CollapsibleTrigger };
export { Div as Content, Div as CollapsibleContent };
