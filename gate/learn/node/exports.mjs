// Finds a package's components, and the props that each is seen to take.
const WRAPPERS = ["react.forward_ref", "react.memo"].map(Symbol.for);
const isComponent = (value) => typeof value === "function" || WRAPPERS.includes(value?.$$typeof);
const NAME = /^[A-Z]\w*$/;

function* parts(name, value, depth) {
  if (isComponent(value)) yield [name, value];
  else if (value?.$$typeof) return;
  if (value && depth < 2 && ["function", "object"].includes(typeof value)) {
    for (const key of Object.keys(value)) if (NAME.test(key)) yield* parts(`${name}.${key}`, value[key], depth + 1);
  }
}

// By the names that one stub gives them: the default export of `pkg/Button` is `Button`.
export function* exportsOf(module, specifier, isRoot) {
  const isCommonJs = module.default?.__esModule || (typeof module.default === "object" && !module.default?.$$typeof);
  const all = isCommonJs ? { ...module, default: undefined, ...module.default } : module;
  for (const [key, value] of Object.entries(all)) {
    const name = key === "default" && !isRoot ? specifier.split("/").at(-1).split(".")[0] : key;
    if (key === "default" || NAME.test(key)) for (const part of parts(name, value, 0)) yield [...part, true];
    else yield [name, value, false];
  }
}

export function sourceOf(component) {
  while (component && typeof component === "object") component = component.render ?? component.type;
  return typeof component === "function" ? Function.prototype.toString.call(component) : "";
}

// Its `propTypes` and defaults, and what its source takes out of an object, as written or as compilers leave it.
export function propsOf(component) {
  const source = sourceOf(component);
  const patterns = [...source.matchAll(/(?:[(,]|const|let|var)\s*\{((?:[^{}]|\{[^{}]*\})*)\}\s*(?:=(?![=>])|,\s*\w+\)\s*[={]|\)\s*[={])/g)];
  const destructured = patterns.slice(0, 2).flatMap(([, inside]) => [...inside.matchAll(/(?:^|,)\s*"?([a-z][\w-]*)/g)]);
  const read = source.matchAll(/\b(?:_?props\d*|_ref\d*|_a\d*)\.([a-z]\w*)\b(?!\()/g);
  const declared = Object.keys({ ...component.propTypes, ...component.defaultProps });
  return [...new Set([...declared, ...[...destructured, ...read].map(([, name]) => name)])];
}

// The strings that its source compares a prop with.
export function valuesOf(component) {
  const values = Object.create(null);
  for (const [, name, value] of sourceOf(component).matchAll(/\b([a-z]\w*) [!=]==? "([\w-]+)"/g)) {
    values[name] = [...new Set([...(values[name] ?? []), value])];
  }
  return values;
}
