export * from "./react-bootstrap";
// It needs no `id` before version 2.
export { Unknown as ToggleButton } from "gate/stub";
