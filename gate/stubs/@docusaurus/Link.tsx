export { Link as default } from "../_link";
