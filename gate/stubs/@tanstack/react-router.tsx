export { Link } from "../_link";

// What these render is decided by the routes, and audited where it is written.
export { Unknown as Await, Unknown as ClientOnly, Unknown as HeadContent, Unknown as Navigate } from "gate/stub";
export { Unknown as Outlet, Unknown as RouterProvider, Unknown as Scripts, Unknown as ScrollRestoration } from "gate/stub";
