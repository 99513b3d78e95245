import { createContext } from "react";
import { SvgWithTitleOnly } from "./_icons";

export { TitledSvg as IconBase } from "./_icons";
export const anyExport = SvgWithTitleOnly;
export const GenIcon = () => SvgWithTitleOnly;
export const IconContext = createContext({});
