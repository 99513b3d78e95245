import { handler, ownStyles, Portal as ToBody, Slot, Slottable, unknown } from "gate/stub";
import { Children, OPENS, ROVES } from "./_parts";
import { dialog, Title, Titled } from "./_dialog";
import * as Menu from "./_menu";
import { Content as PopoverContent } from "./react-popover";

const part = (tag, own) => ({ asChild, as = tag, ...props }) => {
  const Tag = asChild ? Slot : as;
  return <Tag {...ownStyles()} {...own} {...props} />;
};
const layout = (tag) => ({ asChild, as = tag, display, ...props }) => {
  const Tag = asChild ? Slot : as;
  return <Tag {...(display === "none" && { hidden: true })} {...props} />;
};
const styled = (Part) => (props) => <Part {...ownStyles()} {...props} />;
const popup = (Part) => (props) => (
  <ToBody>
    <Part {...ownStyles()} {...props} />
  </ToBody>
);
// Its child always takes its place.
const slot = (own) => (props) => <Slot {...own} {...props} />;

const Div = part("div");
const Span = part("span");
const Paragraph = part("p");
const Opener = slot(OPENS);
const Closer = slot({ onClick: handler });
const Icon = (props) => <svg {...props} />;

export { Root as AccessibleIcon } from "./react-accessible-icon";
export { Root as Portal } from "./react-portal";
export { Root as VisuallyHidden } from "./react-visually-hidden";
export { Div as Card, Div as Theme, Slot, Slot as Reset, Slottable, Span as Badge, Span as Text };
export { Icon as ChevronDownIcon, Icon as ThickCheckIcon, Icon as ThickChevronRightIcon };
// Their children are shown once they have loaded.
export { Children as Skeleton, Children as Spinner };

export const Box = layout("div");
export { Box as AspectRatio, Box as Container, Box as Flex, Box as Grid, Box as Inset, Box as ScrollArea };
export const Section = layout("section");
export const Heading = part("h1");
export const Blockquote = part("blockquote");
export const Code = part("code");
export const Em = part("em");
export const Kbd = part("kbd");
export const Quote = part("q");
export const Strong = part("strong");
export const Link = part("a");
export const Separator = part("span", { role: "separator" });
export const Callout = { Root: Div, Icon: Div, Text: Paragraph };
export const DataList = { Root: part("dl"), Item: Div, Label: part("dt"), Value: part("dd") };
export const Table = {
  Root: ({ children, ...props }) => (
    <div {...ownStyles()} {...props}>
      <table>{children}</table>
    </div>
  ),
  Header: part("thead"),
  Body: part("tbody"),
  Row: part("tr"),
  Cell: part("td"),
  ColumnHeaderCell: part("th", { scope: "col" }),
  RowHeaderCell: part("th", { scope: "row" }),
};
export const Avatar = ({ asChild, children, fallback, className, style, ...props }) => (
  <Slot className={className} style={style} {...ownStyles()}>
    <Slottable>{asChild ? children : <span />}</Slottable>
    {props.src && <img {...props} />}
    {fallback}
  </Slot>
);

export const Button = part("button");
export { Button as IconButton };
export const Checkbox = part("button", { role: "checkbox", "aria-checked": false });
export const Switch = part("button", { role: "switch", "aria-checked": false });
export const Radio = part("input", { type: "radio" });
export const Progress = part("div", { role: "progressbar" });
export const TextArea = part("textarea");
export const TextField = {
  Root: ({ children, ...props }) => (
    <div {...ownStyles()}>
      <input {...props} />
      {children}
    </div>
  ),
  Slot: Div,
};
// No prop names its thumb, so no name is asked of it.
export const Slider = (props) => (
  <span {...props}>
    <span role="slider" tabIndex={0} aria-label={unknown()} />
  </span>
);

const RadioGroupRoot = part("div", { role: "radiogroup", tabIndex: 0 });
const RadioButton = part("button", { role: "radio", "aria-checked": false, ...ROVES });
const choice = (role) => ({ children, ...props }) => (
  <label {...ownStyles()}>
    <button role={role} aria-checked={false} {...props} />
    {children}
  </label>
);

export const CheckboxGroup = { Root: part("div", { role: "group" }), Item: choice("checkbox") };
export const RadioGroup = { Root: RadioGroupRoot, Item: choice("radio") };
export const RadioCards = { Root: RadioGroupRoot, Item: RadioButton };
export { CheckboxGroup as CheckboxCards, RadioCards as SegmentedControl };

export const Select = {
  Root: Children,
  Trigger: part("button", { role: "combobox", ...OPENS }),
  Content: popup(part("div", { role: "listbox", onKeyDown: handler })),
  Group: Menu.Group,
  Label: Div,
  Item: part("div", { role: "option", tabIndex: -1 }),
  Separator: Div,
};
export const Tabs = {
  Root: Box,
  List: part("div", { role: "tablist", tabIndex: 0 }),
  Trigger: part("button", { role: "tab", ...ROVES }),
  Content: part("div", { role: "tabpanel" }),
};
export const TabNav = {
  Root: ({ children, ...props }) => (
    <nav aria-label="Main" {...props}>
      <ul>{children}</ul>
    </nav>
  ),
  Link: (props) => (
    <li>
      <Link {...props} />
    </li>
  ),
};

const MODAL = { Root: Titled, Trigger: Opener, Title: styled(Title), Description: Paragraph };

export const Dialog = { ...MODAL, Content: popup(dialog("dialog")), Close: Closer };
export const AlertDialog = { ...MODAL, Content: popup(dialog("alertdialog")), Action: Closer, Cancel: Closer };
export const Popover = { Root: Children, Anchor: Box, Trigger: Opener, Content: popup(PopoverContent), Close: Closer };
export const HoverCard = { Root: Children, Trigger: Slot, Content: popup("div") };
export const Tooltip = ({ children, content }) => (
  <>
    {children}
    <ToBody>
      <div role="tooltip" {...ownStyles()}>{content}</div>
    </ToBody>
  </>
);

const MenuContent = popup(Menu.Content);
const MENU = {
  Root: Children,
  Content: MenuContent,
  Label: Div,
  Group: Menu.Group,
  Separator: Menu.Separator,
  Item: styled(Menu.Item),
  CheckboxItem: styled(Menu.CheckboxItem),
  RadioGroup: Menu.Group,
  RadioItem: styled(Menu.RadioItem),
  Sub: Children,
  SubTrigger: styled(Menu.SubTrigger),
  SubContent: MenuContent,
};

export const DropdownMenu = { ...MENU, Trigger: slot({ ...OPENS, onKeyDown: handler }), TriggerIcon: Icon };
export const ContextMenu = { ...MENU, Trigger: Slot };
