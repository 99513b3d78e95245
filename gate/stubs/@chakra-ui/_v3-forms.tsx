import { createContext, useContext, useId } from "react";
import { nameWith, unknown } from "gate/stub";
import { Decoration, Div, Group, named, part, PlainButton, render, Span } from "./_factory";

const FieldIds = createContext(undefined);
// Those of one widget, which takes its field's. A `RootProvider`, which is not followed, may stand in for its root.
const Ids = createContext(unknown());

const IN_FIELD = nameWith(
  "Put it in a `Field.Root` with a `Field.Label`, and move any `id` of its own to the root. Or give it `aria-label`.",
);
const OWN_LABEL = nameWith("Put its `Label` part in its root, or the root in a `Field.Root` with a `Field.Label`.");

const label = (Context) => (props) => {
  const ids = useContext(Context);
  const { id = ids?.label, htmlFor = ids?.control } = props;
  return render("label", { ...props, id, htmlFor });
};

const control = (Context, tag, defaults) => (props) => {
  const ids = useContext(Context);
  const { id = ids?.control } = props;
  return render(tag, { ...defaults, ...props, id });
};

export const Field = {
  Root: ({ id, ids, ...props }) => {
    const [controlId, labelId] = [useId(), useId()];
    const value = { control: ids?.control ?? id ?? controlId, label: ids?.label ?? labelId };
    return <FieldIds.Provider value={value}>{render("div", { role: "group", ...props })}</FieldIds.Provider>;
  },
  Label: label(FieldIds),
  HelperText: Span, ErrorText: Span, RequiredIndicator: Decoration,
};
export const {
  Root: FieldRoot, Label: FieldLabel, HelperText: FieldHelperText, ErrorText: FieldErrorText,
  RequiredIndicator: FieldRequiredIndicator,
} = Field;

export const Fieldset = { Root: part("fieldset"), Legend: part("legend"), Content: Div, HelperText: Span, ErrorText: Span };

export const Input = control(FieldIds, "input", IN_FIELD);
export const Textarea = control(FieldIds, "textarea", IN_FIELD);
export const NativeSelect = { Root: Div, Field: control(FieldIds, "select", IN_FIELD), Indicator: Div };
export const { Root: NativeSelectRoot, Field: NativeSelectField, Indicator: NativeSelectIndicator } = NativeSelect;

export { Div as InputAddon, Div as InputElement };
export const InputGroup = ({ startAddon, startElement, children, endElement, endAddon, ...props }) =>
  render("div", { ...props, children: <>{startAddon}{startElement}{children}{endElement}{endAddon}</> });

// `controlKey` is what the root's `ids` calls its control.
const useIds = (ids, controlKey, field) => {
  const [controlId, labelId] = [useId(), useId()];
  return { control: ids?.[controlKey] ?? field?.control ?? controlId, label: ids?.label ?? field?.label ?? labelId };
};

const root = (controlKey) => ({ id, ids, ...props }) => (
  <Ids.Provider value={useIds(ids, controlKey, useContext(FieldIds))}>{render("div", props)}</Ids.Provider>
);

// A label names its input with its own `aria-label` too, but not with `aria-labelledby`.
const renderAsLabel = (ids, { id, "aria-label": spoken, "aria-labelledby": lost, ...props }) => (
  <Ids.Provider value={{ ...ids, spoken }}>{render("label", props)}</Ids.Provider>
);
const ToggleRoot = ({ ids, ...props }) => renderAsLabel(useIds(ids, "hiddenInput", useContext(FieldIds)), props);
const RadioItem = (props) => renderAsLabel(useIds(), props);
const Text = (props) => render("span", { id: useContext(Ids).label, ...props });

const hiddenInput = (type, advice) => (props) => {
  const ids = useContext(Ids);
  const { id = ids.control, "aria-label": spoken = ids.spoken, "aria-labelledby": labelledBy = ids.label } = props;
  return render("input", { type, ...nameWith(advice), ...props, id, "aria-label": spoken, "aria-labelledby": labelledBy });
};
const ToggleInput = hiddenInput("checkbox", "Put text in its `Label` part, or give its root `aria-label`.");
const RadioInput = hiddenInput("radio", "Put text in its `ItemText`, or give its `Item` `aria-label`.");

export const Checkbox = {
  Root: ToggleRoot, HiddenInput: ToggleInput, Label: Text, Control: Decoration, Indicator: Decoration, Group,
};
export const {
  Root: CheckboxRoot, HiddenInput: CheckboxHiddenInput, Label: CheckboxLabel, Control: CheckboxControl,
  Indicator: CheckboxIndicator, Group: CheckboxGroup,
} = Checkbox;

export const Switch = { Root: ToggleRoot, HiddenInput: ToggleInput, Label: Text, Control: Decoration, Thumb: Decoration };
export const {
  Root: SwitchRoot, HiddenInput: SwitchHiddenInput, Label: SwitchLabel, Control: SwitchControl, Thumb: SwitchThumb,
} = Switch;

const RADIOS = { Root: part("div", { role: "radiogroup" }), Item: RadioItem, ItemHiddenInput: RadioInput, ItemText: Text };
export const RadioGroup = { ...RADIOS, ItemControl: Decoration, ItemIndicator: Decoration };
export const RadioCard = { ...RADIOS, ItemControl: Div, ItemContent: Div, ItemDescription: Div, ItemIndicator: Decoration };
export const SegmentGroup = { ...RADIOS, Indicator: Div };

export const NumberInput = {
  Root: root("input"), Label: label(Ids), Input: control(Ids, "input", { role: "spinbutton", ...OWN_LABEL }),
  Control: Group, IncrementTrigger: named("button", "increase", { tabIndex: -1 }),
  DecrementTrigger: named("button", "decrease", { tabIndex: -1 }),
};
export const { Root: NumberInputRoot, Label: NumberInputLabel, Input: NumberInputInput } = NumberInput;

export const PinInput = { Root: Div, Control: Group, Input: named("input", "pin code") };

const LIST = {
  Label: label(Ids), Control: Div, IndicatorGroup: Div, Positioner: Div, ItemGroup: Group, ItemGroupLabel: Div,
  Item: part("div", { role: "option" }), ItemText: Span, ItemIndicator: Decoration,
};
const labelled = (tag, defaults) => (props) => {
  const ids = useContext(Ids);
  const { "aria-labelledby": labelledBy = ids.label } = props;
  return render(tag, { ...defaults, ...props, "aria-labelledby": labelledBy });
};

export const Select = {
  ...LIST,
  Root: root("hiddenSelect"),
  HiddenSelect: control(Ids, "select", { "aria-hidden": true, tabIndex: -1 }),
  Trigger: labelled("button", { role: "combobox", ...OWN_LABEL }),
  ValueText: ({ placeholder, children, ...props }) => render("span", { ...props, children: children ?? placeholder }),
  ClearTrigger: named("button", "Clear value"),
  Indicator: Decoration,
  Content: labelled("div", { role: "listbox", tabIndex: 0 }),
};
export const {
  Root: SelectRoot, Label: SelectLabel, Trigger: SelectTrigger, ValueText: SelectValueText, Content: SelectContent,
  Item: SelectItem,
} = Select;

export const Combobox = {
  ...LIST,
  Root: root("input"),
  Input: control(Ids, "input", { role: "combobox", ...OWN_LABEL }),
  ClearTrigger: named("button", "Clear value", { tabIndex: -1 }),
  Trigger: named("button", "Toggle suggestions", { tabIndex: -1 }),
  Content: labelled("div", { role: "listbox" }),
};

const THUMB = nameWith("Put a `Slider.Label` in its root, or give that `aria-label`, as an array with a name for each thumb.");
const SliderThumb = ({ index, ...props }) => {
  const slider = useContext(Ids);
  const { "aria-label": spoken = slider.spoken?.[index] } = props;
  const { "aria-labelledby": labelledBy = slider.labelledBy?.[index] ?? slider.label } = props;
  return render("div", { role: "slider", tabIndex: 0, ...THUMB, ...props, "aria-label": spoken, "aria-labelledby": labelledBy });
};
export const Slider = {
  // It does not take its field's label.
  Root: ({ id, ids, "aria-label": spoken, "aria-labelledby": labelledBy, ...props }) => (
    <Ids.Provider value={{ ...useIds(ids, "hiddenInput"), spoken, labelledBy }}>{render("div", props)}</Ids.Provider>
  ),
  Thumb: SliderThumb,
  Thumbs: (props) => <SliderThumb index={0} {...props} />,
  HiddenInput: part("input", { hidden: true }),
  Label: label(Ids), Control: Div, Track: Div, Range: Div,
};

export const FileUpload = {
  Root: Div, HiddenInput: part("input", { type: "file", "aria-hidden": true, tabIndex: -1 }), Trigger: PlainButton,
};
