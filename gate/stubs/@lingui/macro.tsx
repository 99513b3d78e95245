export * from "./react/macro";
