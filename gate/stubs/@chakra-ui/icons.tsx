import { createIcon } from "./react@2";

export * from "./react@2";

export const anyExport = createIcon({});
