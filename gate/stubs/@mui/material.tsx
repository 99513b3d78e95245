// For a project that does not say which major it has: whatever names a control in any major counts.
import { isGiven, Portal } from "gate/stub";
import { Div, DivButton } from "./_base";
import { ListItem as PlainItem } from "./_content";
import { fieldsOf } from "./_fields";

export * from "./_buttons";
export * from "./_content";
export * from "./_forms";
export * from "./_icons";
export * from "./_overlays";

const fields = fieldsOf({ hasInputProps: true, hasSlotProps: true, givesSlotProps: true, passesAriaLabel: true });
export const { Autocomplete, Checkbox, InputBase, NativeSelect, Radio, Select, Switch, TextField } = fields;
export { InputBase as FilledInput, InputBase as Input, InputBase as OutlinedInput };

// Up to MUI 5, an item may be a button, and then its secondary action is moved out of it.
export const ListItem = (props) => (isGiven(props, "button") ? <DivButton {...props} /> : <PlainItem {...props} />);
export const ListItemSecondaryAction = (props) => (
  <Portal>
    <Div {...props} />
  </Portal>
);
