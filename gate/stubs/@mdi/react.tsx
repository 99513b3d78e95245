export { SvgWithTitleOnly as default, SvgWithTitleOnly as Icon, TitledSvg as Stack } from "../_icons";
