import { createContext, useContext, useId } from "react";
import { nameWith, ownStyles } from "gate/stub";
import { box, Div, styleOf, UnstyledButton } from "./_base";

const LABEL = nameWith('Give it a `label`, or add aria-label="…".');

// Wrapping says the same as the id that Mantine generates, and is quicker to follow.
export const field = (tag, own) => {
  const Control = box(tag);
  return ({ label, description, error, icon, leftSection, rightSection, ...props }) => (
    <div {...ownStyles()}>
      {icon}
      {leftSection}
      <label>
        {label}
        <Control {...LABEL} {...own} {...props} {...props.attributes?.input} style={styleOf(props)} />
      </label>
      {rightSection}
      {description}
      {error}
    </div>
  );
};

export const TextInput = field("input");
export { TextInput as ColorInput, TextInput as InputBase, TextInput as NumberInput };
export const PasswordInput = field("input", { type: "password" });
export const Textarea = field("textarea");
export { Textarea as JsonInput };
export const NativeSelect = field("select");
export const Select = field("input", { role: "combobox", "aria-expanded": false });
export { Select as Autocomplete, Select as MultiSelect, Select as TagsInput };

const FileField = field("button");
export const FileInput = ({ placeholder, ...props }) => <FileField {...props}>{placeholder}</FileField>;

const InputId = createContext(undefined);
export const InputLabel = ({ labelElement = "label", ...props }) => <Div component={labelElement} {...props} />;
export const InputWrapper = ({ id, label, labelElement, labelProps, description, error, children, ...props }) => {
  const generated = useId();
  const inputId = id ?? generated;
  return (
    <Div {...props}>
      {label && <InputLabel labelElement={labelElement} htmlFor={inputId} {...labelProps} children={label} />}
      {description}
      <InputId.Provider value={inputId}>{children}</InputId.Provider>
      {error}
    </Div>
  );
};
const WRAP = nameWith('Put it in an `Input.Wrapper` that has a `label`, or add aria-label="…".');
export { Div as InputDescription, Div as InputError, Div as InputPlaceholder };
export const inputParts = { Wrapper: InputWrapper, Label: InputLabel, Description: Div, Error: Div, Placeholder: Div };
export const Input = Object.assign(
  ({ label, id, ...props }) => <TextInput {...WRAP} {...props} id={useContext(InputId) ?? id} />,
  inputParts,
);

export const PillsInputField = (props) => <input {...WRAP} {...props} id={useContext(InputId) ?? props.id} />;
export const PillsInput = Object.assign(({ onClick, ...props }) => <InputWrapper {...props} />, {
  Field: PillsInputField,
});

export const Fieldset = ({ legend, children, ...props }) => (
  <fieldset {...ownStyles()} {...props}>
    <legend>{legend}</legend>
    {children}
  </fieldset>
);

const toggle = (type, role) => {
  const Field = field("input", { type, role });
  return ({ icon, ...props }) => <Field {...props} />;
};
export const CheckboxGroup = ({ label, description, error, children }) => (
  <Div>
    {label}
    {description}
    {children}
    {error}
  </Div>
);
const card = (role) => (props) => <UnstyledButton role={role} aria-checked={false} {...props} />;
const Tick = () => <svg aria-hidden />;

export const CheckboxCard = card("checkbox");
export const RadioCard = card("radio");
export { CheckboxGroup as RadioGroup, CheckboxGroup as SwitchGroup, Tick as CheckboxIndicator, Tick as RadioIndicator };
export const Checkbox = Object.assign(toggle("checkbox"), {
  Group: CheckboxGroup,
  Card: CheckboxCard,
  Indicator: Tick,
});
export const Radio = Object.assign(toggle("radio"), { Group: CheckboxGroup, Card: RadioCard, Indicator: Tick });
export const Switch = Object.assign(toggle("checkbox", "switch"), { Group: CheckboxGroup });

const ChipField = toggle("checkbox");
export { Div as ChipGroup };
const TEXT = nameWith('Put text in it, or add aria-label="…".');
export const Chip = Object.assign(({ children, ...props }) => <ChipField {...TEXT} {...props} label={children} />, {
  Group: Div,
});

export const SegmentedControl = ({ data }) => (
  <Div role="radiogroup">
    {data.map((item) => (
      <label>
        <input type="radio" {...nameWith("Put text in each `label` of its `data`, visually hidden if need be.")} />
        {typeof item === "object" ? item.label : item}
      </label>
    ))}
  </Div>
);

const Thumb = ({ of: props, label, ...own }) => (
  <div
    role="slider"
    tabIndex={0}
    aria-valuenow={0}
    aria-label={props[label]}
    {...nameWith(`Give it \`${label}\`.`)}
    {...props.attributes?.thumb}
    {...own}
  />
);
export const Slider = (props) => <Thumb of={props} label="thumbLabel" {...props.thumbProps} />;
export const RangeSlider = ({ thumbProps, ...props }) => (
  <>
    <Thumb of={props} label="thumbFromLabel" {...thumbProps?.(0)} />
    <Thumb of={props} label="thumbToLabel" {...thumbProps?.(1)} />
  </>
);
