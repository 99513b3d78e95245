export { Portal as default } from "gate/stub";
