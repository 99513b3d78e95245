import { Children } from "./_children";

export { Children as Activity, Children as Fragment, Children as Profiler, Children as StrictMode };
export { Children as ViewTransition };

// Only one is shown at a time, and either may be.
export const Suspense = ({ fallback, children }) => [fallback, children];
