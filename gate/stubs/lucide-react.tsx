import { unknown } from "gate/stub";
import { Svg } from "./_icons";

// Newer versions hide an icon that has no naming prop, which changes no name.
export const anyExport = Svg;
export const createLucideIcon = () => Svg;
export const useLucideContext = () => unknown();

export { Children as LucideProvider } from "./_children";
