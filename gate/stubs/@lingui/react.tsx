export { Children as I18nProvider, Text as Trans } from "../_children";
