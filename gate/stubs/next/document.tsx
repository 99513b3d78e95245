import { settingsIn } from "gate/stub";

export const Html = (props) => <html {...props} lang={props.lang || settingsIn("next.config").i18n?.defaultLocale} />;
export const Head = (props) => <head {...props} />;
export { Unknown as Main, Unknown as NextScript } from "gate/stub";
