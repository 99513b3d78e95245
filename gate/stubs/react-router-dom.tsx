export * from "./react-router";
