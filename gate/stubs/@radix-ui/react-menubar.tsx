import { Children, OPENS, part, ROVES } from "./_parts";

export const Root = part("div", { role: "menubar", tabIndex: 0 });
export const Trigger = part("button", { role: "menuitem", ...OPENS, ...ROVES });

export { Children as Menu, Children as MenubarMenu };
export { Root as Menubar, Trigger as MenubarTrigger };
export * from "./_menu";
export {
  Arrow as MenubarArrow, CheckboxItem as MenubarCheckboxItem, Content as MenubarContent, Group as MenubarGroup,
  Item as MenubarItem, ItemIndicator as MenubarItemIndicator, Label as MenubarLabel, Portal as MenubarPortal,
  RadioGroup as MenubarRadioGroup, RadioItem as MenubarRadioItem, Separator as MenubarSeparator, Sub as MenubarSub,
  SubContent as MenubarSubContent, SubTrigger as MenubarSubTrigger,
} from "./_menu";
