// Runs in Chromium: renders each case with the real package and with its stub, and says what a screen reader gets.
import { Component } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { Unknown } from "./helpers.jsx";

// They tell a screen reader nothing that a rule of gate's depends on.
const SILENT_ROLES = new Set(
  `generic none presentation paragraph strong emphasis code mark deletion insertion subscript superscript blockquote time
  separator status alert log timer group region figure term definition article note caption label form search
  document main banner contentinfo complementary navigation tooltip tabpanel`.split(/\s+/),
);

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  componentDidCatch(error) {
    this.props.failed(error);
  }
  render() {
    return this.state.error ? null : this.props.children;
  }
}

const channel = new MessageChannel();
const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

async function whileRendered(Case, wait, look) {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  let error;
  window.sawUnknown = false;
  flushSync(() => root.render(<Boundary failed={(thrown) => (error = String(thrown))}><Case /></Boundary>));
  for (let turn = 0; turn < 4; turn++) await nextTask();
  if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
  // A placeholder is not a label, though axe-core lets it pass.
  for (const field of document.querySelectorAll("[placeholder]")) field.removeAttribute("placeholder");
  const result = error ? { error } : await look();
  root.unmount();
  await nextTask();
  for (const left of document.body.children) left.replaceChildren();
  for (const left of document.querySelectorAll("body > div:not([id], [class], [data-mantine-shared-portal-node])")) left.remove();
  return result;
}

function exposed() {
  const { aria, dom, text } = axe.commons;
  axe.setup();
  const nodes = [];
  for (const element of document.body.querySelectorAll("*")) {
    const role = aria.getRole(element) || (element.localName === "input" ? "input" : "generic");
    const isTabbable = dom.isInTabOrder(element);
    const isOfNote = !SILENT_ROLES.has(role) && !(element instanceof SVGElement && !element.hasAttribute("role"));
    if (isOfNote && dom.isVisibleToScreenReaders(element)) {
      nodes.push({ role, name: text.accessibleText(element).trim(), isTabbable });
    }
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let content;
  while (walker.nextNode()) if (walker.currentNode.data === "Content") content = walker.currentNode.parentElement;
  const isContentRead = Boolean(content) && dom.isVisibleToScreenReaders(content);
  axe.teardown();
  return { nodes, isContentRead, isUnknown: window.sawUnknown, look: content && lookOf(content) };
}

// Whether a stub says that the library styles this text, and whether it has any colour but the page's.
function lookOf(element) {
  let isPainted = getComputedStyle(element).color !== getComputedStyle(document.body).color;
  for (let around = element; around !== document.body; around = around.parentElement) {
    isPainted ||= getComputedStyle(around).backgroundColor !== "rgba(0, 0, 0, 0)";
  }
  return { isPainted, hasOwnStyles: element.closest("[data-own-styles]") !== null };
}

async function violations(rules) {
  const options = { runOnly: rules, resultTypes: ["violations"], selectors: false, preload: false, iframes: false };
  return (await axe.run(document.body, options)).violations.map((rule) => rule.id);
}

function* parts(name, value, depth = 0) {
  if (typeof value === "function" || value?.$$typeof) yield name;
  if (value && depth < 2 && !value.Provider?.$$typeof) {
    for (const key of Object.keys(value)) if (/^[A-Z]/.test(key)) yield* parts(`${name}.${key}`, value[key], depth + 1);
  }
}

const at = (module, name) => name.split(".").reduce((value, key) => value?.[key], module);

export function offer({ real, stub, cases, Provider, realModule, stubModule }) {
  const [realCases, stubCases] = [cases(real).map((Case) => () => <Provider><Case /></Provider>), cases(stub)];
  window.examine = async (first, waits, rules) => {
    const results = [];
    for (const [offset, wait] of waits.entries()) {
      const withAxe = async () => ({ ...exposed(), violations: await violations(rules), html: document.body.innerHTML });
      results.push({
        real: await whileRendered(realCases[first + offset], wait, withAxe),
        stub: await whileRendered(stubCases[first + offset], 0, exposed),
      });
    }
    return results;
  };
  // The stubbed exports that this version has, other than those that are, in both, the same as one of these.
  window.exportsOtherThan = (names) =>
    Object.keys(stubModule)
      .flatMap((name) => [...parts(name, stubModule[name])])
      .filter((name) => at(realModule, name) !== undefined && at(stubModule, name) !== Unknown)
      .filter((name) => !names.some((it) => [realModule, stubModule].every((from) => at(from, it) === at(from, name))));
}
