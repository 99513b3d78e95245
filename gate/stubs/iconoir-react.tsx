import { createContext } from "react";

export { Children as IconoirProvider } from "./_children";
export { SvgWithoutChildren as anyExport } from "./_icons";
export const IconoirContext = createContext({});
