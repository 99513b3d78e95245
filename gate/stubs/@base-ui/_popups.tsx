import { createContext, useContext, useId } from "react";
import { handler, Portal, unknown } from "gate/stub";
import { Backdrop, Children, Close, Decoration, Div, Group, Paragraph, Separator, Trigger } from "./_parts";
import { button, label, OPENS, part, rendered } from "./_parts";

export const FLOATING = {
  Root: Children,
  Portal,
  Backdrop,
  Positioner: Div,
  Viewport: Div,
  Popup: Div,
  Arrow: Decoration,
};

// The default links a dialog and its title where their root is in a caller.
const TitleId = createContext("base-ui-title");

const dialog = (role) => ({
  Root: ({ children }) => <TitleId.Provider value={useId()}>{children}</TitleId.Provider>,
  Popup: (props) => rendered("div", { role, "aria-labelledby": useContext(TitleId), ...props }),
  Title: label("h2", TitleId),
  Description: Paragraph,
  Viewport: Backdrop,
  Trigger,
  Portal,
  Backdrop,
  Close,
});

export const Dialog = dialog("dialog");
export const AlertDialog = dialog("alertdialog");
export const Drawer = {
  ...dialog("dialog"),
  Provider: Children,
  Content: Div,
  Indent: Div,
  IndentBackground: Div,
  SwipeArea: Decoration,
};

// It is not modal, and often has no title, so no name is asked of it.
const Modeless = (props) =>
  rendered("div", { role: "dialog", "aria-labelledby": unknown(), ...props });

export const Popover = { ...FLOATING, Trigger, Popup: Modeless, Title: part("h2"), Description: Paragraph, Close };
export const PreviewCard = { ...FLOATING, Trigger: part("a") };
export const Tooltip = {
  ...FLOATING,
  Provider: Children,
  // A click on an element that takes its place only shows the tooltip to touch users.
  Trigger: ({ onClick, ...props }) => rendered("button", props),
};

// The toast that is shown has the text.
const filled = (tag) => ({ children, ...props }) =>
  rendered(tag, { ...props, children: children ?? unknown() });

export const Toast = {
  Provider: Children,
  Portal,
  Viewport: Div,
  Positioner: Div,
  Root: Modeless,
  Content: Div,
  Title: filled("h2"),
  Description: filled("p"),
  Action: filled("button"),
  Close,
  Arrow: Decoration,
};

const item = (role, state) => part("div", { role, tabIndex: -1, onKeyDown: handler, ...state });
const MenuList = part("div", { role: "menu", onKeyDown: handler });

export const Menu = {
  ...FLOATING,
  Trigger: button({ ...OPENS, onKeyDown: handler }),
  Popup: MenuList,
  List: MenuList,
  Group,
  GroupLabel: Div,
  Separator,
  Item: item("menuitem"),
  LinkItem: part("a", { role: "menuitem", tabIndex: -1 }),
  CheckboxItem: item("menuitemcheckbox", { "aria-checked": false }),
  CheckboxItemIndicator: Decoration,
  RadioGroup: Group,
  RadioItem: item("menuitemradio", { "aria-checked": false }),
  RadioItemIndicator: Decoration,
  SubmenuRoot: Children,
  SubmenuTrigger: item("menuitem", OPENS),
};
export const ContextMenu = { ...Menu, Trigger: Div };
export const Menubar = part("div", { role: "menubar" });
export const NavigationMenu = {
  ...FLOATING,
  Root: part("nav"),
  List: part("ul"),
  Item: part("li"),
  Trigger,
  Icon: Decoration,
  // It is shown in the viewport, wherever it is written.
  Content: (props) => <Portal>{rendered("div", props)}</Portal>,
  Link: part("a"),
};
