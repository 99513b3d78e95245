import { TitledSvg } from "../_icons";

export const anyExport = TitledSvg;
export const createReactComponent = () => TitledSvg;
