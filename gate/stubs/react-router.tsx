export { Children as BrowserRouter, Children as HashRouter, Children as MemoryRouter } from "./_children";
export { Form, Link, Link as NavLink } from "./_link";

// What these render is decided by the routes, and audited where it is written.
export { Unknown as Await, Unknown as HydratedRouter, Unknown as Links, Unknown as Meta } from "gate/stub";
export { Unknown as Navigate, Unknown as Outlet, Unknown as Redirect, Unknown as Route } from "gate/stub";
export { Unknown as Router, Unknown as RouterProvider, Unknown as Routes, Unknown as Scripts } from "gate/stub";
export { Unknown as ScrollRestoration, Unknown as ServerRouter, Unknown as StaticRouter, Unknown as Switch } from "gate/stub";
