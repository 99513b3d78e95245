import { handler } from "gate/stub";
import { Children, OPENS, part } from "./_parts";

export const Trigger = part("button", { ...OPENS, onKeyDown: handler });

export { Children as Root, Children as DropdownMenu };
export { Trigger as DropdownMenuTrigger };
export * from "./_menu";
export {
  Arrow as DropdownMenuArrow, CheckboxItem as DropdownMenuCheckboxItem, Content as DropdownMenuContent,
  Group as DropdownMenuGroup, Item as DropdownMenuItem, ItemIndicator as DropdownMenuItemIndicator,
  Label as DropdownMenuLabel, Portal as DropdownMenuPortal, RadioGroup as DropdownMenuRadioGroup,
  RadioItem as DropdownMenuRadioItem, Separator as DropdownMenuSeparator, Sub as DropdownMenuSub,
  SubContent as DropdownMenuSubContent, SubTrigger as DropdownMenuSubTrigger,
} from "./_menu";
