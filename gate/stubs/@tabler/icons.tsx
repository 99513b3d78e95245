export { SvgWithoutChildren as anyExport } from "../_icons";
