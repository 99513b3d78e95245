// Reads the page as plain data. React's own records say which component an element comes from.
// The subject is known by its key, since a wrapper would hide it from a parent that looks at its children.
export const SUBJECT = "gate-subject";
const PORTAL_FIBER = 4;
const PROVIDER_FIBER = 10;
const UNSEEN = new Set(["script", "style", "link", "meta", "template"]);
// React ends the names of its records with one random key. A form or a select does not list them.
let key;
const record = (node, kind) => node[`__react${kind}$${key}`];

// Whether the use has an `onClick`, and the mark of the callback that was called last.
export const callbacks = { isAnyGiven: false, called: "" };
let clickable;

// A library often wraps the handler that it is given, so only a call shows where that has gone.
function markOfClick(element) {
  const event = new MouseEvent("click");
  const methods = Object.fromEntries(["preventDefault", "stopPropagation", "persist"].map((name) => [name, () => {}]));
  callbacks.called = "";
  try {
    record(element, "Props").onClick({ ...methods, target: element, currentTarget: element, nativeEvent: event, button: 0 });
  } catch {}
  return callbacks.called;
}

// The fibers from a node's own up to the subject's, or null if it is outside the subject.
function fibersUp(node) {
  const fibers = [];
  for (let fiber = record(node, "Fiber"); fiber; fiber = fiber.return) {
    if (fiber.key?.includes(SUBJECT)) return fibers;
    fibers.push(fiber);
  }
  return null;
}

function attributesOf(element) {
  const attributes = Object.fromEntries(element.getAttributeNames().map((name) => [name, element.getAttribute(name)]));
  const props = record(element, "Props") ?? {};
  for (const name of ["onClick", "onKeyDown", "onKeyUp"]) if (props[name]) attributes[name] = "";
  if (props.onClick && callbacks.isAnyGiven) clickable.push([element, attributes]);
  for (const name of ["hidden", "disabled"]) if (name in attributes && typeof props[name] === "string") attributes[name] = props[name];
  if (element.style?.display === "none" || element.style?.visibility === "hidden") attributes.hidden ??= "";
  return attributes;
}

function described(node) {
  if (node.nodeType === Node.TEXT_NODE) return [node.data];
  if (node.nodeType !== Node.ELEMENT_NODE || UNSEEN.has(node.localName)) return [];
  return [{ tag: node.localName, attributes: attributesOf(node), children: [...node.childNodes].flatMap(described) }];
}

export function observe(container) {
  key ??= Object.keys(container).find((name) => name.startsWith("__reactContainer$")).split("$")[1];
  clickable = [];
  const seen = { nodes: [], outside: [], provides: [] };
  const visit = (node) => {
    const fibers = fibersUp(node);
    if (fibers) {
      const isInPortal = fibers.some((fiber) => fiber.tag === PORTAL_FIBER);
      seen.nodes.push(...(isInPortal ? [{ tag: "#portal", attributes: {}, children: described(node) }] : described(node)));
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      seen.outside.push({ tag: node.localName, attributes: attributesOf(node), children: [node.textContent] });
      [...node.childNodes].forEach(visit);
    }
  };
  [...document.body.childNodes].forEach(visit);
  for (const child of document.querySelectorAll("[data-gate-child=children]")) {
    const providers = (fibersUp(child) ?? []).filter((fiber) => fiber.tag === PROVIDER_FIBER);
    seen.provides.push(...providers.map(({ type }) => type._context ?? type));
  }
  for (const [element, attributes] of clickable) attributes.onClick = markOfClick(element);
  return seen;
}
