import { isGiven, ownStyles, unknown } from "gate/stub";
import { box, Div, slot } from "./_base";

export { Div as FormControl, Div as FormGroup, Div as InputAdornment };
export const FormHelperText = box("p");
export const FormLabel = box("label");
export { FormLabel as InputLabel };
export const RadioGroup = (props) => <Div role="radiogroup" {...props} />;

export const FormControlLabel = ({ control, label, onChange, ...props }) => (
  <label {...ownStyles()} {...props}>
    {control}
    {label}
  </label>
);

export const TextareaAutosize = (props) => <textarea {...props} />;

export const Slider = ({ getAriaLabel, ...props }) => (
  <input
    type="range"
    disabled={props.disabled}
    aria-label={getAriaLabel ? getAriaLabel(0) : props["aria-label"]}
    aria-labelledby={props["aria-labelledby"]}
    {...(props.slots?.input && unknown())}
    {...props.componentsProps?.input}
    {...slot(props.slotProps?.input)}
  />
);

export const Rating = (props) =>
  isGiven(props, "readOnly") ? (
    <span role="img" aria-label={props["aria-label"] ?? "Stars"} />
  ) : (
    <input type="radio" aria-label="Stars" disabled={props.disabled} />
  );
