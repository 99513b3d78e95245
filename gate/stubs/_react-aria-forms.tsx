import { createContext, useContext, useId } from "react";
import { nameWith, unknown } from "gate/stub";
import { ButtonContext, Div, element, InputContext, LabelContext, nameOfSlot, part, Span, TextAreaContext } from "./_react-aria";
import { useMerged } from "./_react-aria";

export const Form = part("form");
export { Span as FieldError };
export const Label = ({ elementType, ...props }) => element("label", useMerged(LabelContext, props));

const IN_FIELD = nameWith("Put it in a field, such as `TextField`, with a `Label` or an `aria-label`.");
export const Input = (props) => <input {...IN_FIELD} {...useMerged(InputContext, props)} />;
export const TextArea = (props) => <textarea {...IN_FIELD} {...useMerged(TextAreaContext, props)} />;

// Its id and its name are its input's.
const field = (input, button) => ({ id, "aria-label": label, "aria-labelledby": labelledBy, autoFocus, ...props }) => {
  const [inputId, labelId] = [useId(), useId()];
  const given = { ...input, id: id ?? inputId, "aria-label": label, "aria-labelledby": labelledBy ?? labelId };
  return (
    <LabelContext.Provider value={{ id: labelId, htmlFor: given.id }}>
      <InputContext.Provider value={given}>
        <TextAreaContext.Provider value={given}>
          <ButtonContext.Provider value={button}>{element("div", props)}</ButtonContext.Provider>
        </TextAreaContext.Provider>
      </InputContext.Provider>
    </LabelContext.Provider>
  );
};
export const TextField = field();
export const ColorField = field();
export const NumberField = field(undefined, { excludeFromTabOrder: true });
export const SearchField = field({ type: "search" }, { "aria-label": "Clear search", excludeFromTabOrder: true });
export const ComboBox = field({ role: "combobox" }, { "aria-label": "Show suggestions", excludeFromTabOrder: true });

export const Select = ({ id, "aria-label": label, "aria-labelledby": labelledBy, autoFocus, ...props }) => {
  const labelId = useId();
  return (
    <LabelContext.Provider value={{ id: labelId }}>
      <ButtonContext.Provider value={{ id, "aria-label": label, "aria-labelledby": labelledBy ?? labelId }}>
        {element("div", props)}
      </ButtonContext.Provider>
    </LabelContext.Provider>
  );
};
export const SelectValue = ({ children = "Select an item", ...props }) => element("span", { ...props, children });

const toggle = (attributes) => ({ slot, id, "aria-label": label, "aria-labelledby": labelledBy, ...props }) => {
  const name = label ?? nameOfSlot(slot);
  const advice = nameWith("Put its label in it as children, or give it `aria-label`.");
  const input = <input {...attributes} id={id} aria-label={name} aria-labelledby={labelledBy} disabled={props.isDisabled} {...advice} />;
  return element("label", { ...props, children: <>{input}{props.children}</> });
};
export const Checkbox = toggle({ type: "checkbox" });
export const Radio = toggle({ type: "radio" });
export const Switch = toggle({ type: "checkbox", role: "switch" });

const labelledFromInside = (role) => (props) => {
  const labelId = useId();
  const attributes = { role, "aria-labelledby": props["aria-labelledby"] ?? labelId };
  return <LabelContext.Provider value={{ id: labelId }}>{element("div", props, attributes)}</LabelContext.Provider>;
};
export const CheckboxGroup = labelledFromInside("group");
export const RadioGroup = labelledFromInside("radiogroup");
export const Meter = labelledFromInside("meter");
export const ProgressBar = labelledFromInside("progressbar");

const SliderName = createContext(unknown());
export const Slider = (props) => {
  const labelId = useId();
  const name = { "aria-label": props["aria-label"], "aria-labelledby": props["aria-labelledby"] ?? labelId };
  return (
    <LabelContext.Provider value={{ id: labelId }}>
      <SliderName.Provider value={name}>{element("div", props, { role: "group" })}</SliderName.Provider>
    </LabelContext.Provider>
  );
};
const THUMB = nameWith("Put a `Label` in its `Slider`, or give either `aria-label`.");
export const SliderThumb = ({ children, ...props }) => {
  const ownId = useId();
  const { id: inputId = ownId, "aria-label": label, "aria-labelledby": labelledBy } = useMerged(SliderName, props);
  return (
    <LabelContext.Provider value={{ htmlFor: inputId }}>
      <div className={props.className} style={props.style}>
        <input type="range" id={inputId} aria-label={label} aria-labelledby={labelledBy} {...THUMB} />
        {children}
      </div>
    </LabelContext.Provider>
  );
};
export { Div as SliderTrack };
