import { createContext, useContext } from "react";
import { handler, nameWith, ownStyles } from "gate/stub";

const ControlId = createContext(undefined);
const FIELD = nameWith("Put it in a `Form.Group` that has a `controlId` and a `Form.Label`.");

const box = (tag) => ({ as: Tag = tag, ...props }) => <Tag {...ownStyles()} {...props} />;

export const Button = ({ as, href, ...props }) => {
  const Tag = as ?? (href ? "a" : "button");
  if (Tag === "button") return <button {...ownStyles()} {...props} />;
  return <Tag role="button" tabIndex={0} href={href} onKeyDown={handler} {...ownStyles()} {...props} />;
};

export const FormGroup = ({ as: Tag = "div", controlId, ...props }) => (
  <ControlId.Provider value={controlId}>
    <Tag {...props} />
  </ControlId.Provider>
);
export const FormLabel = ({ as: Tag = "label", htmlFor, ...props }) => {
  const controlId = useContext(ControlId);
  return <Tag htmlFor={htmlFor || controlId} {...props} />;
};
export const FormControl = ({ as: Tag = "input", id, ...props }) => {
  const controlId = useContext(ControlId);
  return <Tag id={id || controlId} {...FIELD} {...ownStyles()} {...props} />;
};
export const Form = Object.assign(box("form"), { Group: FormGroup, Label: FormLabel, Control: FormControl });
