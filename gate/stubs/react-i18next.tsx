import { unknown } from "gate/stub";

// Its children are only a template, which the translation fills.
export const Trans = () => unknown();
export { Children as I18nextProvider } from "./_children";
