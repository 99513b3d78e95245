// The routes of a framework on Vite, as it resolved them: for each id, its file, its parent, and its address.
const path = require("path");

// React Router and Remix share one form.
function ofReactRouter({ appDirectory, routes }) {
  const parents = new Set(Object.values(routes).map((route) => route.parentId));
  const address = (route) => (route ? path.posix.join(address(routes[route.parentId]), route.path ?? "") : "/");
  const absolute = (route) => (route.path?.startsWith("/") ? route.path : address(route));
  return Object.values(routes).map((route) => ({
    id: route.id,
    parent: route.parentId ?? null,
    file: path.resolve(appDirectory, route.file),
    address: route.path || route.index || !parents.has(route.id) ? absolute(route) : null,
  }));
}

// An id is an address with the names of groups and layouts left in.
function ofTanStack(routes) {
  const parents = new Map(Object.entries(routes).flatMap(([id, { children }]) => (children ?? []).map((child) => [child, id])));
  const address = (id) => id.replace(/\/(?:_[^/]*|\([^/]*\))|_(?=\/|$)|\/$/g, "") || "/";
  return Object.entries(routes).map(([id, { filePath }]) => ({
    id,
    parent: parents.get(id) ?? null,
    file: filePath ?? "",
    address: /(?:^|\/)_[^/]*$/.test(id) ? null : address(id),
  }));
}

exports.routesOf = (config) => {
  const reactRouter = config.__reactRouterPluginContext?.reactRouterConfig ?? config.__remixPluginContext?.remixConfig;
  if (reactRouter) return ofReactRouter(reactRouter);
  const tanStack = globalThis.TSS_ROUTES_MANIFEST;
  return tanStack ? ofTanStack(tanStack.routes ?? tanStack) : null;
};
