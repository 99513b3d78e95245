import { Div, part } from "./_parts";

export const Root = part("div", { role: "progressbar" });

export { Div as Indicator, Div as ProgressIndicator };
export { Root as Progress };
