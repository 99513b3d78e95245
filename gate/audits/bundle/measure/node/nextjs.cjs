// Loaded before Next.js. When it is told not to prerender, its webpack build leaves `NEXT_PUBLIC_*` and the `env` setting
// to be filled in later, and so keeps the code behind a flag that is off.
const intercept = require("./intercept.cjs");

intercept(/node_modules\/next\/dist\/build\/.*define-env(?:-plugin)?\.js$/, (own) => {
  const inlining = (name) => (options) => own[name]({ ...options, omitNonDeterministic: false });
  const names = ["getDefineEnv", "getDefineEnvPlugin"].filter((name) => name in own);
  return { __esModule: true, ...own, ...Object.fromEntries(names.map((name) => [name, inlining(name)])) };
});
