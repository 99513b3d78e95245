import { createContext, useContext } from "react";
import { nameWith, ownStyles } from "gate/stub";
import { box } from "./_react-bootstrap-box";

const ControlId = createContext(undefined);
const FIELD = nameWith('Put it in a `Form.Group` that has a `controlId` and a `Form.Label`, or add aria-label="…".');
const CHECK = nameWith('Give it both `id` and `label`, or add aria-label="…".');
const TOGGLE = nameWith("Give it an `id`, which links it to its content, and put text in it.");

const field = (tag, own) => ({ as: Tag = tag, id, ...props }) => {
  const controlId = useContext(ControlId);
  return <Tag id={id || controlId} {...own} {...ownStyles()} {...props} />;
};

export const FormGroup = ({ as: Tag = "div", controlId, ...props }) => (
  <ControlId.Provider value={controlId}>
    <Tag {...ownStyles()} {...props} />
  </ControlId.Provider>
);
export const FormLabel = ({ as, column, htmlFor, ...props }) => {
  const controlId = useContext(ControlId);
  const Tag = as && !column ? as : "label";
  return <Tag htmlFor={htmlFor || controlId} {...ownStyles()} {...props} />;
};
export const FloatingLabel = ({ label, children, ...props }) => (
  <FormGroup {...props}>
    {children}
    <label htmlFor={props.controlId}>{label}</label>
  </FormGroup>
);

export const Feedback = box("div");
export const FormText = box("small");
export const FormFloating = box("div");
export const FormControl = Object.assign(field("input", FIELD), { Feedback });
export const FormSelect = field("select", FIELD);
export const FormRange = field("input", { type: "range", ...FIELD });

export const FormCheckInput = field("input", { type: "checkbox", ...FIELD });
export const FormCheckLabel = (props) => <FormLabel {...props} />;
const Check = ({ id, type = "checkbox", label, title, feedback, className, style, children, ...props }) => {
  const controlId = useContext(ControlId);
  return (
    <FormGroup controlId={id || controlId} className={className} style={style}>
      {children || (
        <>
          <FormCheckInput {...CHECK} {...props} type={type === "radio" ? "radio" : "checkbox"} />
          {label && <FormLabel title={title}>{label}</FormLabel>}
          {feedback}
        </>
      )}
    </FormGroup>
  );
};
const CHECK_PARTS = { Input: FormCheckInput, Label: FormCheckLabel };
export const FormCheck = Object.assign(Check, CHECK_PARTS);
export const Switch = Object.assign((props) => <Check {...props} type="switch" />, CHECK_PARTS);

export const Form = Object.assign(box("form"), {
  Check: FormCheck,
  Control: FormControl,
  Floating: FormFloating,
  FloatingLabel,
  Group: FormGroup,
  Label: FormLabel,
  Range: FormRange,
  Select: FormSelect,
  Switch,
  Text: FormText,
});

export const InputGroupText = box("span");
export const InputGroup = Object.assign(box("div"), {
  Text: InputGroupText,
  Checkbox: field("input", { type: "checkbox" }),
  Radio: field("input", { type: "radio" }),
});

export const ToggleButton = ({ id, type = "radio", ...props }) => (
  <>
    <input id={id} type={type} {...TOGGLE} />
    <label htmlFor={id} {...ownStyles()} {...props} />
  </>
);
export const ToggleButtonGroup = Object.assign(box("div", { role: "group" }), { Button: ToggleButton });
