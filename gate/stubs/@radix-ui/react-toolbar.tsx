import { Divider, part, ROVES } from "./_parts";
import { Item, Root as Group } from "./react-toggle-group";

export const Root = part("div", { role: "toolbar", tabIndex: 0 });
export const Button = part("button", ROVES);
export const Link = part("a", ROVES);

export { Divider as Separator, Divider as ToolbarSeparator };
export { Group as ToggleGroup, Group as ToolbarToggleGroup };
export { Item as ToggleItem, Item as ToolbarToggleItem };
export { Root as Toolbar, Button as ToolbarButton, Link as ToolbarLink };
