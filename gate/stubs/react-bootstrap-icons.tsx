export { SvgWithTitleOnly as anyExport } from "./_icons";
