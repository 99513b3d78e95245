import { createContext, Fragment, useContext, useId } from "react";
import { nameWith, Portal as Elsewhere } from "gate/stub";
import { Field, Labelling, part, render, renderLabel, Root } from "./_parts";

const TitleId = createContext(undefined);
const HIDDEN = { "aria-hidden": true };
// The button or the label of its widget names it.
const POPUP_LIST = { role: "listbox", "aria-label": "Options" };
const IN_FIELD = nameWith(
  "Give it `aria-label`, or put it with a `Label` in a `Field` or in its own group. It drops `aria-labelledby`.",
);

export const Button = part("button");
export const CloseButton = part("button");
export const DataInteractive = part(Fragment);
export const FocusTrap = part("div");
export const Portal = (props) => <Elsewhere>{render(Fragment, props)}</Elsewhere>;

export const TransitionChild = part(Fragment);
export const Transition = Object.assign(part(Fragment), { Child: TransitionChild, Root: part(Fragment) });

export { Field };
export const Description = part("p");
export const Fieldset = part("fieldset");
export const Legend = part("div");
export const Label = ({ htmlFor, ...props }) => {
  const { labelId, controlId } = useContext(Labelling);
  return renderLabel("label", labelId, { htmlFor: htmlFor ?? controlId, ...props });
};

const control = (tag, attributes) => ({ id, ...props }) => {
  const { labelledBy, controlId } = useContext(Labelling);
  return render(tag, { ...attributes, ...props }, { id: id ?? controlId, "aria-labelledby": labelledBy });
};

export const Input = control("input", IN_FIELD);
export const Select = control("select", IN_FIELD);
export const Textarea = control("textarea", IN_FIELD);
export const Checkbox = control("span", { role: "checkbox", tabIndex: 0, ...IN_FIELD });

export const SwitchGroup = (props) => <Field as={Fragment} {...props} />;
export { Description as SwitchDescription, Label as SwitchLabel };
export const Switch = Object.assign(control("button", { role: "switch", tabIndex: 0, ...IN_FIELD }), {
  Group: SwitchGroup,
  Label,
  Description,
});

export const Radio = control("span", { role: "radio", tabIndex: 0, ...IN_FIELD });
const labelledFromInside = (attributes) => (props) => {
  const labelId = useId();
  const element = render("div", props, { ...attributes, "aria-labelledby": labelId });
  return <Labelling.Provider value={{ labelId }}>{element}</Labelling.Provider>;
};
export const RadioGroupOption = labelledFromInside({ role: "radio", tabIndex: 0 });
export { Description as RadioGroupDescription, Label as RadioGroupLabel };
export const RadioGroup = Object.assign(labelledFromInside({ role: "radiogroup" }), {
  Option: RadioGroupOption,
  Radio,
  Label,
  Description,
});

export const ListboxButton = control("button");
export const ListboxOptions = part("div", { ...POPUP_LIST, tabIndex: 0 });
export const ListboxOption = part("div", { role: "option", tabIndex: -1 });
export { Label as ListboxLabel };
const ListboxRoot = (props) => {
  const field = useContext(Labelling);
  const ownId = useId();
  const labelId = field.labelId ?? ownId;
  const labelling = { labelId, labelledBy: labelId, controlId: field.controlId };
  return <Labelling.Provider value={labelling}><Root {...props} /></Labelling.Provider>;
};
export const Listbox = Object.assign(ListboxRoot, {
  Button: ListboxButton,
  Options: ListboxOptions,
  Option: ListboxOption,
  Label,
});

export const ComboboxInput = control("input", { role: "combobox", ...IN_FIELD });
export const ComboboxButton = (props) =>
  render("button", props, { tabIndex: -1, "aria-labelledby": useContext(Labelling).labelledBy });
export const ComboboxOptions = part("div", POPUP_LIST);
export const ComboboxOption = part("div", { role: "option", tabIndex: -1 });
export { Label as ComboboxLabel };
// The label of a `Field` around it reaches the input by `htmlFor` alone, and so does not name the button.
const ComboboxRoot = (props) => {
  const labelId = useId();
  const labelling = { labelId, labelledBy: labelId, controlId: useContext(Labelling).controlId };
  return <Labelling.Provider value={labelling}><Root {...props} /></Labelling.Provider>;
};
export const Combobox = Object.assign(ComboboxRoot, {
  Input: ComboboxInput,
  Button: ComboboxButton,
  Options: ComboboxOptions,
  Option: ComboboxOption,
  Label,
});

export const MenuButton = part("button");
export const MenuItems = part("div", { role: "menu", tabIndex: 0 });
export const MenuItem = part(Fragment, { role: "menuitem", tabIndex: -1 });
export const MenuSection = part("div", { role: "group" });
export const MenuHeading = part("header", { role: "presentation" });
export const MenuSeparator = part("div", { role: "separator" });
export const Menu = Object.assign(part(Fragment), {
  Button: MenuButton,
  Items: MenuItems,
  Item: MenuItem,
  Section: MenuSection,
  Heading: MenuHeading,
  Separator: MenuSeparator,
});

export const DialogBackdrop = part("div", HIDDEN);
export const DialogPanel = part("div");
export const DialogTitle = (props) => renderLabel("h2", useContext(TitleId), props);
export { Description as DialogDescription };
const DialogRoot = ({ role = "dialog", autoFocus, ...props }) => {
  const titleId = useId();
  const element = render("div", props, { role, "aria-labelledby": titleId });
  return <TitleId.Provider value={titleId}><Elsewhere>{element}</Elsewhere></TitleId.Provider>;
};
export const Dialog = Object.assign(DialogRoot, {
  Backdrop: DialogBackdrop,
  Overlay: DialogBackdrop,
  Panel: DialogPanel,
  Title: DialogTitle,
  Description,
});

export const DisclosureButton = part("button");
export const DisclosurePanel = part("div");
export const Disclosure = Object.assign(part(Fragment), { Button: DisclosureButton, Panel: DisclosurePanel });

export const PopoverButton = part("button");
export const PopoverBackdrop = part("div", HIDDEN);
export const PopoverGroup = part("div");
export const PopoverPanel = part("div");
export { PopoverBackdrop as PopoverOverlay };
export const Popover = Object.assign(part("div"), {
  Button: PopoverButton,
  Backdrop: PopoverBackdrop,
  Overlay: PopoverBackdrop,
  Group: PopoverGroup,
  Panel: PopoverPanel,
});

export const TabGroup = part("div");
export const TabList = part("div", { role: "tablist" });
export const TabPanels = part("div");
export const TabPanel = part("div", { role: "tabpanel", tabIndex: 0 });
export const Tab = Object.assign(part("button", { role: "tab", tabIndex: 0 }), {
  Group: TabGroup,
  List: TabList,
  Panels: TabPanels,
  Panel: TabPanel,
});
