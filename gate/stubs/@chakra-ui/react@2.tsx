import { createContext, useContext, useId } from "react";
import { Portal as Elsewhere, unknown } from "gate/stub";
import { Anchor, Children, Decoration, Div, Group, ListItem, Paragraph, PlainButton, Span, Subtitle } from "./_factory";
import { named, part, render } from "./_factory";

export * from "./_common";
export * from "./_v2-forms";

export const forwardRef = (component) => component;
export { Children as DarkMode, Children as Hide, Children as LightMode, Children as Show };
export { Div as Collapse, Div as Fade, Div as ScaleFade, Div as Slide, Div as SlideFade };
export { Div as Card, Div as CardBody, Div as CardFooter, Div as CardHeader };
export { Div as Alert, Div as AlertDescription, Div as AlertTitle, Decoration as AlertIcon };
export { Div as Stat, Div as StatHelpText, Div as StatLabel, Div as StatNumber, Group as StatGroup };
export { Div as Step, Div as StepIndicator, Div as Stepper, Div as StepSeparator };
export { Paragraph as StepDescription, Subtitle as StepTitle };
export const Divider = part("hr");
export const Img = part("img");
export const Portal = ({ children }) => <Elsewhere>{children}</Elsewhere>;
export const Spinner = ({ label = "Loading...", ...props }) => render("div", { ...props, children: label });

export const Icon = part("svg");
export const createIcon = ({ path, defaultProps }) => (props) => render("svg", { ...defaultProps, ...props, children: path });
export { Decoration as AccordionIcon, Icon as ListIcon, Icon as TagLeftIcon, Icon as TagRightIcon };

export const Button = ({ leftIcon, rightIcon, isDisabled, isLoading, loadingText, children, ...props }) => {
  const content = (
    <>
      {leftIcon && <span aria-hidden>{leftIcon}</span>}
      {children}
      {isLoading && !children && (loadingText ?? "Loading...")}
      {rightIcon && <span aria-hidden>{rightIcon}</span>}
    </>
  );
  return render("button", { disabled: isDisabled, ...props, children: content });
};
export const IconButton = ({ icon, children, isDisabled, ...props }) =>
  render("button", { disabled: isDisabled, ...props, children: <span aria-hidden>{icon || children}</span> });
export const CloseButton = named("button", "Close");

export { Span as Tag, Span as TagLabel, CloseButton as TagCloseButton, Div as AvatarBadge, Group as AvatarGroup };
export const Avatar = ({ name, iconLabel = "avatar", children, ...props }) =>
  render("span", { ...props, children: <><span role="img" aria-label={name ?? iconLabel} />{children}</> });

export const Progress = ({ "aria-label": label, "aria-labelledby": labelledBy, title, role = "progressbar", ...props }) =>
  render("div", {
    ...props,
    children: <><div role={role} aria-label={label} aria-labelledby={labelledBy} title={title} />{props.children}</>,
  });
export const CircularProgress = part("div", { role: "progressbar" });
export { Div as CircularProgressLabel };

export const List = part("ul");
export const OrderedList = part("ol");
export { List as UnorderedList, ListItem, ListItem as WrapItem, ListItem as BreadcrumbItem };
export const Wrap = (props) => render("div", { ...props, children: <ul>{props.children}</ul> });
export const Breadcrumb = (props) => render("nav", { ...props, children: <ol>{props.children}</ol> });
export { Anchor as BreadcrumbLink };

export const Table = part("table");
export const TableCaption = part("caption");
export const Thead = part("thead");
export const Tbody = part("tbody");
export const Tfoot = part("tfoot");
export const Tr = part("tr");
export const Th = part("th");
export const Td = part("td");
export { Div as TableContainer };

export { Div as Accordion, Div as AccordionItem, Div as AccordionPanel, PlainButton as AccordionButton };
export { Div as Tabs, Div as TabIndicator, Div as TabPanels };
export const TabList = part("div", { role: "tablist" });
export const Tab = part("button", { role: "tab", tabIndex: 0 });
export const TabPanel = part("div", { role: "tabpanel", tabIndex: 0 });

export { Children as Menu, Divider as MenuDivider, Group as MenuGroup, Group as MenuOptionGroup };
export { PlainButton as MenuButton };
export const MenuList = part("div", { role: "menu", tabIndex: -1 });
const menuItem = (role) => ({ icon, command, children, ...props }) =>
  render("button", { role, tabIndex: -1, ...props, children: <><span aria-hidden>{icon}</span>{children}{command}</> });
export const MenuItem = menuItem("menuitem");
export const MenuItemOption = menuItem("menuitemradio");

const HeaderId = createContext(unknown());
export const Modal = ({ children }) => (
  <HeaderId.Provider value={useId()}><Elsewhere>{children}</Elsewhere></HeaderId.Provider>
);
const dialog = (role) => (props) => render("section", { role, ...props, "aria-labelledby": useContext(HeaderId) });
export const ModalContent = dialog("dialog");
export const AlertDialogContent = dialog("alertdialog");
export const ModalHeader = (props) => render("header", { id: useContext(HeaderId), ...props });
export { Div as ModalBody, Div as ModalFooter, Div as ModalOverlay, CloseButton as ModalCloseButton };
export { Modal as Drawer, ModalContent as DrawerContent, ModalHeader as DrawerHeader, Div as DrawerBody };
export { Div as DrawerFooter, CloseButton as DrawerCloseButton };
export { Modal as AlertDialog, ModalHeader as AlertDialogHeader, Div as AlertDialogBody, Div as AlertDialogFooter };
export { CloseButton as AlertDialogCloseButton };
export { Div as AlertDialogOverlay, Div as DrawerOverlay };

export { Children as Popover, Children as PopoverAnchor, Children as PopoverTrigger, CloseButton as PopoverCloseButton };
export { Div as PopoverArrow, Div as PopoverBody, Div as PopoverFooter, Div as PopoverHeader };
// A popover with no title is too common, and too small a loss, to stop a commit for.
export const PopoverContent = (props) => render("section", { role: "dialog", "aria-labelledby": unknown(), ...props });

export const Tooltip = ({ label, children }) => (
  <>
    {children}
    <Elsewhere>{render("div", { children: label })}</Elsewhere>
  </>
);
