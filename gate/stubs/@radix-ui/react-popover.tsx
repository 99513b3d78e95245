import { Portal, Slot, unknown } from "gate/stub";
import { Arrow, Button, Children, Div, Opener, Paragraph, part } from "./_parts";

// It is not modal, and most versions have no title to name it with, so no name is asked of it.
export const Content = ({ asChild, ...props }) => {
  const Tag = asChild ? Slot : "div";
  return <Tag role="dialog" aria-labelledby={unknown()} {...props} />;
};
export const Title = part("h2");

export { Children as Root, Children as Popover };
export { Div as Anchor, Div as PopoverAnchor };
export { Opener as Trigger, Opener as PopoverTrigger };
export { Portal, Portal as PopoverPortal };
export { Paragraph as Description, Paragraph as PopoverDescription };
export { Button as Close, Button as PopoverClose };
export { Arrow, Arrow as PopoverArrow };
export { Content as PopoverContent, Title as PopoverTitle };
