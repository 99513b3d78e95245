export { SvgIcon as anyExport } from "../@mui/_icons";
