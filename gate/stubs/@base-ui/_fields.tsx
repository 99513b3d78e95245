import { createContext, useContext, useId } from "react";
import { handler, isGiven, nameWith, unknown } from "gate/stub";
import { button, Decoration, Div, Group, label, OPENS, Paragraph, part, rendered, Separator, Span } from "./_parts";
import { FLOATING } from "./_popups";

const LabelId = createContext(undefined);
// The `id` of a root, which goes to the control inside it.
const ControlId = createContext(undefined);

const Label = label("div", LabelId);
const Text = ({ children, ...props }) => rendered("span", { ...props, children: children ?? unknown() });

// The label inside it names the controls inside it.
const Labelled = (props) => (
  <LabelId.Provider value={useId()}>{rendered("div", props)}</LabelId.Provider>
);

// Its control is named by the label of the field around it, or by one of its own.
const Scope = ({ id, labelledBy, children }) => {
  const fieldLabelId = useContext(LabelId);
  const ownLabelId = useId();
  return (
    <LabelId.Provider value={labelledBy ?? fieldLabelId ?? ownLabelId}>
      <ControlId.Provider value={id}>{children}</ControlId.Provider>
    </LabelId.Provider>
  );
};
const Root = ({ id, children }) => <Scope id={id}>{children}</Scope>;
const root = (own) => ({ id, ...props }) => <Scope id={id}>{rendered("div", { ...own, ...props })}</Scope>;

const field = (tag, own) => (props) =>
  rendered(tag, { "aria-labelledby": useContext(LabelId), ...own, ...props });
const control = (tag, own) => (props) =>
  rendered(tag, { id: useContext(ControlId), "aria-labelledby": useContext(LabelId), ...own, ...props });

export const Input = field("input");
export const Field = {
  Root: Labelled,
  Item: Labelled,
  Label: label("label", LabelId),
  Control: Input,
  Description: Paragraph,
  Error: Text,
  Validity: ({ children }) => children(unknown()),
};
export const Fieldset = { Root: part("fieldset"), Legend: Div };
export const Form = part("form");

// A `label` names it through a hidden input, as it would a button. Gate cannot follow that to any other element.
const checkable = (role) => ({ nativeButton, ...props }) => {
  const labelId = useContext(LabelId);
  const labelledBy = isGiven(props, "render") && !nativeButton ? unknown() : labelId;
  return rendered("button", { role, tabIndex: 0, "aria-checked": false, "aria-labelledby": labelledBy, ...props });
};

export const Checkbox = { Root: checkable("checkbox"), Indicator: Span };
export const Radio = { Root: checkable("radio"), Indicator: Span };
export const Switch = { Root: checkable("switch"), Thumb: Span };
export const CheckboxGroup = Group;
export const RadioGroup = field("div", { role: "radiogroup" });

export const NumberField = {
  Root: root(),
  Group,
  Input: control("input"),
  Increment: button({ "aria-label": "Increase", tabIndex: -1 }),
  Decrement: button({ "aria-label": "Decrease", tabIndex: -1 }),
  ScrubArea: Span,
  ScrubAreaCursor: Span,
};
export const OTPField = { Root: root({ role: "group" }), Input: control("input"), Separator };

const THUMB = nameWith("Put `aria-label` on its Thumb, or a `Slider.Label` in its root.");

export const Slider = {
  Root: (props) => (
    <Scope labelledBy={props["aria-labelledby"]}>{rendered("div", { role: "group", ...props })}</Scope>
  ),
  Label,
  Value: Text,
  Control: Div,
  Track: Div,
  Indicator: Div,
  Thumb: ({ getAriaLabel, "aria-label": name, "aria-labelledby": labelledBy, children }) => {
    const labelId = useContext(LabelId);
    const naming = { "aria-label": getAriaLabel ? unknown() : name, "aria-labelledby": labelledBy ?? labelId };
    return (
      <div>
        {children}
        <input type="range" {...naming} {...THUMB} />
      </div>
    );
  },
};

const gauge = (role) => ({
  Root: (props) => {
    const labelId = useId();
    const own = { role, "aria-labelledby": labelId };
    return <LabelId.Provider value={labelId}>{rendered("div", { ...own, ...props })}</LabelId.Provider>;
  },
  Label,
  Value: Decoration,
  Track: Div,
  Indicator: Div,
});

export const Progress = gauge("progressbar");
export const Meter = gauge("meter");

const List = part("div", { role: "listbox", onKeyDown: handler });
const OPTIONS = {
  ...FLOATING,
  Root,
  Label,
  Icon: Decoration,
  List,
  Group,
  GroupLabel: Div,
  Separator,
  Item: part("div", { role: "option" }),
  ItemIndicator: Decoration,
};

export const Select = {
  ...OPTIONS,
  Trigger: control("button", { role: "combobox", tabIndex: 0, ...OPENS }),
  Value: Text,
  Popup: List,
  ItemText: Div,
  ScrollUpArrow: Decoration,
  ScrollDownArrow: Decoration,
};

const Status = part("div", { role: "status" });

export const Combobox = {
  ...OPTIONS,
  InputGroup: Group,
  Input: control("input", { role: "combobox" }),
  // Where the input is in the popup, the trigger is the control.
  Trigger: control("button", { tabIndex: -1 }),
  Clear: button({ tabIndex: -1, children: "x" }),
  Value: () => unknown(),
  Chips: part("div", { role: "toolbar" }),
  Chip: Div,
  ChipRemove: button({ tabIndex: -1 }),
  Popup: Group,
  Collection: ({ children }) => children(unknown(), unknown()),
  Row: part("div", { role: "row" }),
  Empty: Status,
  Status,
};
export const Autocomplete = Combobox;
