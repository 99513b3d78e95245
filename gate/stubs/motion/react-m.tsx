export * from "../_animated";
