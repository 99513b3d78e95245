import { Div } from "./_base";
import { fieldsOf } from "./_fields";

export * from "./material";

const fields = fieldsOf({ hasInputProps: true, hasSlotProps: true, givesSlotProps: false, passesAriaLabel: false });
export const { Autocomplete, Checkbox, InputBase, NativeSelect, Radio, Select, Switch, TextField } = fields;
export { InputBase as FilledInput, InputBase as Input, InputBase as OutlinedInput };

export { ListItem } from "./_content";
export const Backdrop = ({ onClick, ...props }) => <Div aria-hidden {...props} />;
