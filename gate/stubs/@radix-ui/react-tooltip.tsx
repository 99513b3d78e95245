import { Portal, Slot } from "gate/stub";
import { Arrow, Children, part } from "./_parts";

// A click on a child that takes its place only shows the tooltip to touch users.
export const Trigger = ({ asChild, onClick, ...props }) =>
  asChild ? <Slot {...props} /> : <button onClick={onClick} {...props} />;
export const Content = part("div", { role: "tooltip" });

export { Children as Provider, Children as TooltipProvider };
export { Children as Root, Children as Tooltip };
export { Portal, Portal as TooltipPortal };
export { Arrow, Arrow as TooltipArrow };
export { Trigger as TooltipTrigger, Content as TooltipContent };
