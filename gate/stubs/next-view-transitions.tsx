export { Children as ViewTransitions } from "./_children";
export { default as Link } from "./next/link";
