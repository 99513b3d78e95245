import { Portal as Elsewhere } from "gate/stub";
import { Anchor, Decoration, Div, Group, ListItem, named, Paragraph, part, PlainButton, render } from "./_factory";
import { Span, Subtitle } from "./_factory";

export * from "./_common";
export * from "./_v3-forms";
export * from "./_v3-popups";

export { Div as Bleed, Div as Float, Div as Group, Div as Sticky, Div as Theme, Div as Wrap, Div as WrapItem };
export { Div as AvatarGroup, Div as Presence, Span, Span as Separator, Span as Spinner };
export const Em = part("em");
export const Strong = part("strong");
export const Portal = ({ children }) => <Elsewhere>{children}</Elsewhere>;
export const For = ({ each, children }) => each?.map(children);
export const Show = ({ when, fallback, children }) => (when ? children : fallback);
export const ClientOnly = ({ children }) => children;

export const Icon = (props) => render("svg", { asChild: !props.as, "aria-hidden": true, ...props });
export const createIcon = ({ defaultProps }) => part("svg", { "aria-hidden": true, ...defaultProps });

export const Button = ({ loading, loadingText, children, ...props }) =>
  render("button", { ...props, children: loading && !children ? loadingText : children });
export { Button as IconButton };
export const CloseButton = named("button", "Close");

export const Accordion = {
  Root: Div, Item: Div, ItemTrigger: PlainButton, ItemIndicator: Decoration, ItemContent: Div, ItemBody: Div,
};
export const {
  Root: AccordionRoot, Item: AccordionItem, ItemTrigger: AccordionItemTrigger, ItemIndicator: AccordionItemIndicator,
  ItemContent: AccordionItemContent, ItemBody: AccordionItemBody,
} = Accordion;

export const Alert = { Root: Div, Indicator: Span, Content: Div, Title: Div, Description: Div };
export const {
  Root: AlertRoot, Indicator: AlertIndicator, Content: AlertContent, Title: AlertTitle, Description: AlertDescription,
} = Alert;

export const Avatar = {
  Root: Div,
  // It stays hidden until a picture has loaded.
  Image: (props) => (props.src || props.srcSet || props.asChild) && render("img", props),
  Fallback: ({ name, children, ...props }) => render("span", { ...props, children: children || name }),
};
export const { Root: AvatarRoot, Image: AvatarImage, Fallback: AvatarFallback } = Avatar;

export const Blockquote = { Root: part("figure"), Content: part("blockquote"), Caption: part("figcaption") };

export const Breadcrumb = {
  Root: part("nav"), List: part("ol"), Item: ListItem, Link: Anchor, CurrentLink: part("span", { role: "link" }),
  Separator: part("li", { "aria-hidden": true }),
};
export const {
  Root: BreadcrumbRoot, List: BreadcrumbList, Item: BreadcrumbItem, Link: BreadcrumbLink,
  CurrentLink: BreadcrumbCurrentLink, Separator: BreadcrumbSeparator,
} = Breadcrumb;

export const Card = { Root: Div, Header: Div, Body: Div, Footer: Div, Title: Subtitle, Description: Paragraph };
export const {
  Root: CardRoot, Header: CardHeader, Body: CardBody, Footer: CardFooter, Title: CardTitle, Description: CardDescription,
} = Card;

export const Clipboard = { Root: Div, Control: Div, Trigger: named("button", "Copy to clipboard") };

export const Collapsible = { Root: Div, Trigger: PlainButton, Content: Div };
export const { Root: CollapsibleRoot, Trigger: CollapsibleTrigger, Content: CollapsibleContent } = Collapsible;

export const DataList = { Root: part("dl"), Item: Div, ItemLabel: part("dt"), ItemValue: part("dd") };
export const EmptyState = { Root: Div, Content: Div, Indicator: Div, Title: Subtitle, Description: Paragraph };

export const List = { Root: part("ul"), Item: ListItem, Indicator: Span };
export const { Root: ListRoot, Indicator: ListIndicator } = List;
export { ListItem };

export const Pagination = {
  Root: part("nav"), PrevTrigger: named("button", "previous page"), NextTrigger: named("button", "next page"),
  Item: named("button", "page"), Ellipsis: Div,
};

// The library names a bar by its value.
export const Progress = {
  Root: Div, Label: Span, Track: named("div", "percent", { role: "progressbar" }), Range: Div,
};
export const ProgressCircle = {
  Root: Div, Circle: named("svg", "percent", { role: "progressbar" }), Track: part("circle"), Range: part("circle"),
};

export const ScrollArea = { Root: Div, Viewport: Div, Content: Div, Scrollbar: Div, Thumb: Div, Corner: Div };

export const Stat = { Root: part("dl"), Label: part("dt"), ValueText: part("dd"), ValueUnit: Span, HelpText: Span };
export const { Root: StatRoot, Label: StatLabel, ValueText: StatValueText, HelpText: StatHelpText } = Stat;
export { Group as StatGroup };

export const Status = { Root: Div, Indicator: Div };

export const Table = {
  ScrollArea: Div, Root: part("table"), Caption: part("caption"), Header: part("thead"), Body: part("tbody"),
  Footer: part("tfoot"), Row: part("tr"), ColumnHeader: part("th"), Cell: part("td"),
};
export const {
  ScrollArea: TableScrollArea, Root: TableRoot, Caption: TableCaption, Header: TableHeader, Body: TableBody,
  Footer: TableFooter, Row: TableRow, ColumnHeader: TableColumnHeader, Cell: TableCell,
} = Table;

export const Tabs = {
  Root: Div, List: part("div", { role: "tablist" }), Trigger: part("button", { role: "tab", tabIndex: 0 }),
  Indicator: Div, ContentGroup: Div, Content: part("div", { role: "tabpanel", tabIndex: 0 }),
};
export const { Root: TabsRoot, List: TabsList, Trigger: TabsTrigger, Content: TabsContent } = Tabs;

export const Tag = { Root: Div, Label: Span, StartElement: Span, EndElement: Span, CloseTrigger: PlainButton };
export const { Root: TagRoot, Label: TagLabel, CloseTrigger: TagCloseTrigger } = Tag;

export const Timeline = {
  Root: part("div", { role: "list" }), Item: part("div", { role: "listitem" }), Connector: Div, Separator: Div,
  Indicator: Div, Content: Div, Title: Div, Description: Div,
};
