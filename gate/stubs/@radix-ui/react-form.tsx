import { createContext, useContext, useId } from "react";
import { nameWith, Slot, unknown } from "gate/stub";
import { Div, part, Span } from "./_parts";

const ControlId = createContext(undefined);
const FIELD = nameWith("Put a `Form.Label` in its `Form.Field`.");

export const Root = part("form");
export const Field = (props) => (
  <ControlId.Provider value={useId()}>
    <Div {...props} />
  </ControlId.Provider>
);
export const Label = ({ asChild, htmlFor, ...props }) => {
  const Tag = asChild ? Slot : "label";
  const controlId = useContext(ControlId);
  return <Tag htmlFor={htmlFor || controlId} {...props} />;
};
export const Control = ({ asChild, id, ...props }) => {
  const Tag = asChild ? Slot : "input";
  const controlId = useContext(ControlId);
  return <Tag id={id || controlId} {...FIELD} {...props} />;
};
export const Message = ({ children, ...props }) => <Span {...props}>{children || unknown()}</Span>;
export const ValidityState = ({ children }) => children(unknown());
export const Submit = part("button");

export {
  Root as Form, Field as FormField, Label as FormLabel, Control as FormControl, Message as FormMessage,
  ValidityState as FormValidityState, Submit as FormSubmit,
};
