import { AccordionSummary as Summary } from "./_buttons";
import { fieldsOf } from "./_fields";

export * from "./material";

const fields = fieldsOf({ hasInputProps: true, hasSlotProps: false, givesSlotProps: false, passesAriaLabel: false });
export const { Autocomplete, Checkbox, InputBase, NativeSelect, Radio, Select, Switch, TextField } = fields;
export { InputBase as FilledInput, InputBase as Input, InputBase as OutlinedInput };

export { Backdrop } from "./material@7";
export const AccordionSummary = (props) => <Summary component="div" {...props} />;
