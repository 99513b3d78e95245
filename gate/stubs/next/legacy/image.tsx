export { default } from "../image";
