import { part } from "./@radix-ui/_parts";
import { Close, Content, Description, Overlay, Portal, Root, Title, Trigger } from "./@radix-ui/react-dialog";

export const Handle = part("div", { "aria-hidden": true, role: "presentation" });
export const Drawer = { Root, NestedRoot: Root, Trigger, Portal, Overlay, Content, Handle, Title, Description, Close };
export { Content, Overlay, Portal, Root, Root as NestedRoot };
