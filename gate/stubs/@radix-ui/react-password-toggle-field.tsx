import { unknown } from "gate/stub";
import { Children, part } from "./_parts";

export const Input = part("input", { type: "password" });
// With no text in it, it names itself.
export const Toggle = part("button", { title: "Show password" });
export const Icon = ({ hidden }) => <span aria-hidden="true">{hidden}</span>;
export const Slot = ({ render, visible, hidden }) => (render ? render(unknown()) : [visible, hidden]);

export { Children as Root, Children as PasswordToggleField };
export {
  Input as PasswordToggleFieldInput, Toggle as PasswordToggleFieldToggle, Icon as PasswordToggleFieldIcon,
  Slot as PasswordToggleFieldSlot,
};
