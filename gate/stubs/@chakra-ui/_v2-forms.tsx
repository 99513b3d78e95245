import { createContext, useContext, useId } from "react";
import { nameWith, unknown } from "gate/stub";
import { Decoration, Div, named, part, render } from "./_factory";

const ControlId = createContext(undefined);
const IN_CONTROL = nameWith(
  "Put it in a `FormControl` with a `FormLabel`, and move any `id` of its own to the `FormControl`. Or give it `aria-label`.",
);

export const FormControl = ({ id, ...props }) => {
  const ownId = useId();
  return <ControlId.Provider value={id || ownId}>{render("div", { role: "group", ...props })}</ControlId.Provider>;
};
export const FormLabel = ({ htmlFor, ...props }) => {
  const controlId = useContext(ControlId);
  return render("label", { htmlFor: htmlFor ?? controlId, ...props });
};
export { Div as FormErrorMessage, Div as FormHelperText, Decoration as FormErrorIcon };

const field = (tag) => ({ id, isDisabled, ...props }) => {
  const controlId = useContext(ControlId);
  return render(tag, { id: id ?? controlId, disabled: isDisabled, ...IN_CONTROL, ...props });
};
export const Input = field("input");
export const Select = field("select");
export const Textarea = field("textarea");
export const VisuallyHiddenInput = part("input", { className: "sr-only" });
export { Div as InputGroup, Div as InputLeftAddon, Div as InputLeftElement, Div as InputRightAddon, Div as InputRightElement };

const TOGGLE = nameWith("Put its label in it as children, or in a `FormLabel` in its `FormControl`, or give it `aria-label`.");
export const Checkbox = ({ id, inputProps, "aria-label": label, "aria-labelledby": labelledBy, tabIndex, ...props }) => {
  const controlId = useContext(ControlId);
  const own = { id: id ?? controlId, "aria-label": label, "aria-labelledby": labelledBy, tabIndex };
  const input = <input type="checkbox" disabled={props.isDisabled} {...TOGGLE} {...inputProps} {...own} />;
  return render("label", { ...props, children: <>{input}{props.children}</> });
};
export { Checkbox as Switch };
export { Children as CheckboxGroup } from "./_factory";

// In a group, a radio button no longer takes the id of the form control.
export const RadioGroup = (props) => (
  <ControlId.Provider value={undefined}>{render("div", { role: "radiogroup", ...props })}</ControlId.Provider>
);
const RADIO = nameWith('Put its label in it as children, or add inputProps={{ "aria-label": "…" }}.');
// These three go to the drawn circle, which is hidden.
export const Radio = ({ id, inputProps, "aria-label": label, "aria-labelledby": labelledBy, title, ...props }) => {
  const controlId = useContext(ControlId);
  const input = <input type="radio" id={id ?? controlId} disabled={props.isDisabled} {...RADIO} {...inputProps} />;
  return render("label", { ...props, children: <>{input}{props.children}</> });
};

// What a root passes on to the one control in it.
const Naming = createContext(unknown());

export const NumberInput = ({ id, "aria-label": label, "aria-labelledby": labelledBy, ...props }) => {
  const controlId = useContext(ControlId);
  return <Naming.Provider value={{ id: id ?? controlId, label, labelledBy }}>{render("div", props)}</Naming.Provider>;
};
export const NumberInputField = (props) => {
  const { id, label, labelledBy } = useContext(Naming);
  const naming = { id, "aria-label": label, "aria-labelledby": labelledBy };
  return render("input", { role: "spinbutton", ...naming, ...IN_CONTROL, ...props });
};
export { Decoration as NumberInputStepper, Div as NumberDecrementStepper, Div as NumberIncrementStepper };

export const Slider = ({ "aria-label": label, "aria-labelledby": labelledBy, ...props }) => (
  <Naming.Provider value={{ label, labelledBy }}>{render("div", props)}</Naming.Provider>
);
const thumb = (props, label, labelledBy, advice) =>
  render("div", { role: "slider", tabIndex: 0, ...props, "aria-label": label, "aria-labelledby": labelledBy, ...nameWith(advice) });
export const SliderThumb = (props) => {
  const { label, labelledBy } = useContext(Naming);
  return thumb(props, label, labelledBy, "Give the `Slider` around it `aria-label` or `aria-labelledby`.");
};
export const RangeSliderThumb = ({ index, ...props }) => {
  const { label, labelledBy } = useContext(Naming);
  const advice = "Give the `RangeSlider` around it `aria-label`, as an array with a name for each thumb.";
  return thumb(props, label?.[index], labelledBy?.[index], advice);
};
export { Div as SliderFilledTrack, Div as SliderTrack, Decoration as SliderMark };
export { Slider as RangeSlider, Div as RangeSliderFilledTrack, Div as RangeSliderTrack };

export { Children as PinInput } from "./_factory";
export const PinInputField = named("input", "Please enter your pin code");
