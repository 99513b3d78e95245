export { SvgWithoutChildren as HugeiconsIcon, SvgWithoutChildren as default } from "../_icons";
