export { Link } from "../_link";

// What these render is decided by the routes, and audited where it is written.
export { Unknown as Location, Unknown as LocationProvider, Unknown as Redirect, Unknown as Router } from "gate/stub";
