import { nameWith } from "gate/stub";
import { box, Div, slot, Span } from "./_base";
import { fieldsOf } from "./_fields";
import { Popup } from "./_overlays";

export * from "./material";

const fields = fieldsOf({ hasInputProps: false, hasSlotProps: true, givesSlotProps: true, passesAriaLabel: true });
export const { Autocomplete, Checkbox, InputBase, NativeSelect, Radio, Select, Switch, TextField } = fields;
export { InputBase as FilledInput, InputBase as Input, InputBase as OutlinedInput };

export { ListItem, ListItemSecondaryAction } from "./_content";
export const Stepper = box("ol");
export const Step = box("li");

// Its count is hidden from screen readers.
export const Badge = ({ badgeContent, ...props }) => <Span {...props} />;

const DRAWER = nameWith('Name it with slotProps={{ paper: { "aria-label": "…" } }}.');
export const Drawer = ({ variant = "temporary", slotProps, children }) => (
  <Popup>
    <Div role={variant === "temporary" ? "dialog" : undefined} {...DRAWER} {...slot(slotProps?.paper)}>
      {children}
    </Div>
  </Popup>
);
export { Drawer as SwipeableDrawer };
