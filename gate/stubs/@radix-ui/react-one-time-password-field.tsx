import { part } from "./_parts";

export const Root = part("div", { role: "group" });
export const Input = part("input", { "aria-label": "Character" });
export const HiddenInput = part("input", { type: "hidden" });

export {
  Root as OneTimePasswordField, Input as OneTimePasswordFieldInput, HiddenInput as OneTimePasswordFieldHiddenInput,
};
