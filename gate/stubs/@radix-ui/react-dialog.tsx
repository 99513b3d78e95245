import { Portal } from "gate/stub";
import { Button, Opener, Paragraph } from "./_parts";
import { dialog, Overlay, Title, Titled } from "./_dialog";

export const Content = dialog("dialog");

export { Titled as Root, Titled as Dialog };
export { Opener as Trigger, Opener as DialogTrigger };
export { Portal, Portal as DialogPortal };
export { Overlay, Overlay as DialogOverlay };
export { Title, Title as DialogTitle };
export { Paragraph as Description, Paragraph as DialogDescription };
export { Button as Close, Button as DialogClose };
export { Content as DialogContent };
