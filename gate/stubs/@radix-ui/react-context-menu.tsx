import { Children, Span } from "./_parts";

export { Children as Root, Children as ContextMenu };
export { Span as Trigger, Span as ContextMenuTrigger };
export * from "./_menu";
export {
  Arrow as ContextMenuArrow, CheckboxItem as ContextMenuCheckboxItem, Content as ContextMenuContent,
  Group as ContextMenuGroup, Item as ContextMenuItem, ItemIndicator as ContextMenuItemIndicator,
  Label as ContextMenuLabel, Portal as ContextMenuPortal, RadioGroup as ContextMenuRadioGroup,
  RadioItem as ContextMenuRadioItem, Separator as ContextMenuSeparator, Sub as ContextMenuSub,
  SubContent as ContextMenuSubContent, SubTrigger as ContextMenuSubTrigger,
} from "./_menu";
