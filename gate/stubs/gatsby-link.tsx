export { Link, Link as default } from "./_link";
