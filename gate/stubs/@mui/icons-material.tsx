export { SvgIcon as anyExport } from "./_icons";
