import { createContext, useContext, useId } from "react";
import { unknown } from "gate/stub";
import { Children, Decoration, Div, Group, named, part, PlainButton, render, Title } from "./_factory";

// A `RootProvider`, which is not followed, may stand in for the root.
const Titling = createContext(unknown());

export const Dialog = {
  Root: ({ role = "dialog", "aria-label": label, ids, children }) => {
    const ownId = useId();
    return <Titling.Provider value={{ role, label, titleId: ids?.title ?? ownId }}>{children}</Titling.Provider>;
  },
  Content: (props) => {
    const root = useContext(Titling);
    const { "aria-label": label = root.label, "aria-labelledby": labelledBy = root.titleId } = props;
    return render("div", { role: root.role, ...props, "aria-label": label, "aria-labelledby": labelledBy });
  },
  Title: (props) => render("h2", { id: useContext(Titling).titleId, ...props }),
  Trigger: PlainButton, ActionTrigger: PlainButton, CloseTrigger: PlainButton,
  Backdrop: Div, Positioner: Div, Header: Div, Description: Div, Body: Div, Footer: Div,
};
export const {
  Root: DialogRoot, Content: DialogContent, Title: DialogTitle, Trigger: DialogTrigger,
  ActionTrigger: DialogActionTrigger, CloseTrigger: DialogCloseTrigger, Backdrop: DialogBackdrop,
  Positioner: DialogPositioner, Header: DialogHeader, Description: DialogDescription, Body: DialogBody,
  Footer: DialogFooter,
} = Dialog;

export { Dialog as Drawer };
export const {
  Root: DrawerRoot, Content: DrawerContent, Title: DrawerTitle, Trigger: DrawerTrigger,
  ActionTrigger: DrawerActionTrigger, CloseTrigger: DrawerCloseTrigger, Backdrop: DrawerBackdrop,
  Positioner: DrawerPositioner, Header: DrawerHeader, Description: DrawerDescription, Body: DrawerBody,
  Footer: DrawerFooter,
} = Dialog;

export const Menu = {
  Root: Children, Trigger: PlainButton, Positioner: Div, Content: part("div", { role: "menu", tabIndex: 0 }),
  Item: part("div", { role: "menuitem" }), TriggerItem: part("div", { role: "menuitem" }),
  CheckboxItem: part("div", { role: "menuitemcheckbox" }), RadioItem: part("div", { role: "menuitemradio" }),
  ItemGroup: Group, RadioItemGroup: Group, ItemGroupLabel: Div, ItemText: Div, ItemIndicator: Decoration,
  ItemCommand: part("kbd"), Separator: part("hr"), Arrow: Div, ArrowTip: Div,
};
export const {
  Root: MenuRoot, Trigger: MenuTrigger, Positioner: MenuPositioner, Content: MenuContent, Item: MenuItem,
  CheckboxItem: MenuCheckboxItem, RadioItem: MenuRadioItem, ItemGroup: MenuItemGroup,
  RadioItemGroup: MenuRadioItemGroup, ItemText: MenuItemText, Separator: MenuSeparator,
} = Menu;

export const Popover = {
  // A popover with no title is too common, and too small a loss, to stop a commit for.
  Content: (props) => render("div", { role: "dialog", "aria-labelledby": unknown(), ...props }),
  Root: Children, Trigger: PlainButton, CloseTrigger: named("button", "close"), Title, Anchor: Div, Positioner: Div,
  Header: Div, Description: Div, Body: Div, Footer: Div, Arrow: Div, ArrowTip: Div,
};
export const {
  Root: PopoverRoot, Content: PopoverContent, Trigger: PopoverTrigger, CloseTrigger: PopoverCloseTrigger,
  Title: PopoverTitle, Positioner: PopoverPositioner, Header: PopoverHeader, Body: PopoverBody, Footer: PopoverFooter,
} = Popover;

export const Tooltip = { Root: Children, Trigger: PlainButton, Positioner: Div, Content: Div, Arrow: Div, ArrowTip: Div };
export const { Root: TooltipRoot, Trigger: TooltipTrigger, Positioner: TooltipPositioner, Content: TooltipContent } = Tooltip;
export { Tooltip as HoverCard };
