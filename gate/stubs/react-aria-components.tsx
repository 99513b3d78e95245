import { createContext, useContext, useId } from "react";
import { Portal, unknown } from "gate/stub";
import { ButtonContext, Children, Div, element, InputContext, LabelContext, nameOfSlot, part, Span } from "./_react-aria";
import { TextAreaContext, useMerged } from "./_react-aria";

export * from "./_react-aria-forms";
export { ButtonContext, InputContext, LabelContext, TextAreaContext };

const TitleId = createContext(undefined);

export { Children as FileTrigger, Children as I18nProvider, Children as RouterProvider, Children as TooltipTrigger };
export { Div as Disclosure, Div as DisclosureGroup, Div as DisclosurePanel, Div as OverlayArrow, Span as VisuallyHidden };
export const Group = ({ role = "group", ...props }) => element("div", props, { role });
export const Header = part("header");
export const Heading = (props) => {
  const titleId = useContext(TitleId);
  return element("h3", props, props.slot === "title" && { id: props.id ?? titleId });
};
export const Keyboard = part("kbd");
export const Separator = part("hr");
export const Text = ({ elementType = "span", ...props }) => element(elementType, props);
export const Toolbar = part("div", { role: "toolbar" });

export const composeRenderProps = (value, wrap) => (state) => wrap(typeof value === "function" ? value(state) : value, state);

const providing = (value, children) => (
  <ButtonContext.Provider value={value}>
    <InputContext.Provider value={value}>
      <TextAreaContext.Provider value={value}>
        <LabelContext.Provider value={value}>{children}</LabelContext.Provider>
      </TextAreaContext.Provider>
    </InputContext.Provider>
  </ButtonContext.Provider>
);
export const Provider = ({ children }) => providing(unknown(), children);

export const Button = ({ slot, ...own }) => {
  const props = useMerged(ButtonContext, own);
  const { "aria-label": label = nameOfSlot(slot), isDisabled, excludeFromTabOrder } = props;
  return element("button", props, { "aria-label": label, disabled: isDisabled, tabIndex: excludeFromTabOrder ? -1 : 0 });
};
export const ToggleButton = (props) => element("button", props, { disabled: props.isDisabled });
export const Link = (props) => (props.href ? element("a", props) : element("span", props, { role: "link", tabIndex: 0 }));

// The library names the button that opens the calendar, and the dialog around that.
export const DatePicker = (props) => (
  <ButtonContext.Provider value={{ "aria-label": "Calendar" }}>
    <DialogTrigger>{element("div", props, { "aria-label": undefined, "aria-labelledby": undefined })}</DialogTrigger>
  </ButtonContext.Provider>
);
export { DatePicker as DateRangePicker };

// A dialog with no title takes the name of the control that opens it.
const TriggerName = createContext(undefined);
export const DialogTrigger = ({ children }) => <TriggerName.Provider value="Trigger">{children}</TriggerName.Provider>;
export { DialogTrigger as MenuTrigger, DialogTrigger as SheetTrigger, DialogTrigger as SubmenuTrigger };
export const Dialog = ({ role = "dialog", ...props }) => {
  const [titleId, triggerName] = [useId(), useContext(TriggerName)];
  const { "aria-label": label = triggerName, "aria-labelledby": labelledBy = titleId } = props;
  const dialog = element("section", props, { role, "aria-label": label, "aria-labelledby": labelledBy });
  return <TitleId.Provider value={titleId}>{dialog}</TitleId.Provider>;
};
export const Modal = (props) => <Portal>{element("div", props)}</Portal>;
export { Modal as ModalOverlay, Modal as Tooltip };
// What a field gives its own button and input does not reach into its popover.
export const Popover = (props) => providing(undefined, <Portal>{element("div", props, { role: "group" })}</Portal>);

// In a collection, `id` is a key.
const item = (tag, attributes) => ({ id, ...props }) => element(tag, props, { tabIndex: -1, ...attributes });
const Section = item("section", { role: "group", tabIndex: undefined });
export { Children as Collection, Section as ListBoxSection, Section as MenuSection };

export const Menu = part("div", { role: "menu", tabIndex: 0 });
export const MenuItem = item("div", { role: "menuitem" });
export const ListBox = part("div", { role: "listbox", tabIndex: 0 });
export const ListBoxItem = item("div", { role: "option" });

export const Breadcrumbs = (props) => element("ol", { "aria-label": "Breadcrumbs", ...props });
export const Breadcrumb = item("li", { tabIndex: undefined });

export { Div as Tabs };
export const TabList = part("div", { role: "tablist" });
export const Tab = item("div", { role: "tab", tabIndex: 0 });
export const TabPanel = item("div", { role: "tabpanel", tabIndex: 0 });

export const Table = part("table", { role: "grid", tabIndex: 0 });
export const TableHeader = (props) => element("thead", { ...props, children: <tr>{props.children}</tr> });
export const TableBody = part("tbody");
export const Column = item("th", { role: "columnheader" });
export const Row = item("tr", { role: "row" });
export const Cell = item("td", { role: "gridcell" });

export const GridList = part("div", { role: "grid", tabIndex: 0 });
export const GridListItem = ({ id, textValue, "aria-label": label = textValue, ...props }) =>
  element("div", { ...props, children: <div role="gridcell">{props.children}</div> }, { role: "row", "aria-label": label });
