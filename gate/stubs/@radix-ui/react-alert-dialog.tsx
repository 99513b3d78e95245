import { Portal } from "gate/stub";
import { Button, Opener, Paragraph } from "./_parts";
import { dialog, Overlay, Title, Titled } from "./_dialog";

export const Content = dialog("alertdialog");

export { Titled as Root, Titled as AlertDialog };
export { Opener as Trigger, Opener as AlertDialogTrigger };
export { Portal, Portal as AlertDialogPortal };
export { Overlay, Overlay as AlertDialogOverlay };
export { Title, Title as AlertDialogTitle };
export { Paragraph as Description, Paragraph as AlertDialogDescription };
export { Button as Action, Button as AlertDialogAction };
export { Button as Cancel, Button as AlertDialogCancel };
export { Content as AlertDialogContent };
