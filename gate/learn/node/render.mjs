// Renders one use of the package's components. gate/learn/uses.py has the kinds of value.
import React from "react";
import ReactDOM from "react-dom";
import * as client from "react-dom/client";
import { exportsOf, propsOf, valuesOf } from "./exports.mjs";
import { callbacks, observe, SUBJECT } from "./observe.mjs";

const { createElement, forwardRef } = React;
const TURNS_TO_SETTLE = 4;
const exported = new Map();
const contexts = new Map();
const numberOf = (context) => contexts.get(context) ?? contexts.set(context, contexts.size).get(context);
let reads = new Set();

// Numbered as they are made, so that a process that is started again gives the same numbers.
const { createContext } = React;
React.createContext = (value) => {
  const context = createContext(value);
  numberOf(context);
  return context;
};

// A part that throws for want of a parent has asked for that parent's context just before.
for (const hook of ["useContext", "use"].filter((name) => React[name])) {
  const original = React[hook];
  React[hook] = (context) => (context?.Provider && reads.add(numberOf(context)), original(context));
}

export async function catalog(loaders, root) {
  const [components, errors, first, ambiguous] = [{}, {}, new Map(), new Set()];
  for (const [specifier, load] of Object.entries(loaders)) {
    try {
      for (const [name, value, isComponent] of exportsOf(await load(), specifier, specifier === root)) {
        if (exported.has(name) && exported.get(name) !== value) ambiguous.add(name);
        if (exported.has(name)) continue;
        exported.set(name, value);
        if (!isComponent) continue;
        if (!first.has(value)) first.set(value, name);
        components[name] = { module: specifier, same_as: first.get(value), props: propsOf(value), values: valuesOf(value) };
      }
    } catch (error) {
      const absent = globalThis.notInstalled?.filter((name) => name !== "react-dom/client") ?? [];
      errors[specifier] = absent.length ? `${error} (not installed: ${absent.join(", ")})` : String(error);
    }
  }
  for (const [name, { same_as }] of Object.entries(components)) {
    if (ambiguous.has(name) || ambiguous.has(same_as)) delete components[name];
  }
  return { components, errors };
}

const Child = forwardRef(({ $prop, $mark, children, ...given }, ref) => {
  const attributes = Object.entries(given).filter(([, value]) => typeof value !== "object");
  return createElement("span", { ...Object.fromEntries(attributes), ref, "data-gate-child": $prop }, $mark);
});
const Anchor = forwardRef((props, ref) => createElement("a", { href: "/", ...props, ref }));

const VALUES = {
  Written: ({ value }) => value,
  Child: ({ mark }, prop) => createElement(Child, { $prop: prop, $mark: mark }),
  Callback: ({ mark }, prop) => {
    if (prop !== "onClick") return () => mark;
    callbacks.isAnyGiven = true;
    return () => void (callbacks.called = mark);
  },
  Anchor: () => Anchor,
  Exported: ({ name }) => exported.get(name),
  Content: ({ items }) => {
    const made = items.map((item, key) => (typeof item === "string" ? item : elementOf(item, key)));
    return made.length === 1 ? made[0] : made;
  },
};

function elementOf({ name, props, is_host, is_subject }, key) {
  const given = Object.entries(props).map(([prop, value]) => [prop, VALUES[value.type](value, prop)]);
  return createElement(is_host ? name : exported.get(name), { key: is_subject ? SUBJECT : key, ...Object.fromEntries(given) });
}

class Boundary extends React.Component {
  state = {};
  static getDerivedStateFromError = () => ({ hasFailed: true });
  componentDidCatch(error) {
    this.props.failed(error);
  }
  render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}

function rootIn(container) {
  if (client.createRoot) return client.createRoot(container);
  return { render: (element) => ReactDOM.render(element, container), unmount: () => ReactDOM.unmountComponentAtNode(container) };
}

export async function render(use) {
  const container = document.body.appendChild(document.createElement("div"));
  const root = rootIn(container);
  let result;
  const failed = (error) => (result ??= { error: String(error?.message ?? error).slice(0, 200) || "it throws" });
  reads = new Set();
  callbacks.isAnyGiven = false;
  try {
    // Without a subject inside it, the whole is one.
    const whole = { ...use, is_subject: use.is_subject || !JSON.stringify(use).includes('"is_subject":true') };
    ReactDOM.flushSync(() => root.render(createElement(Boundary, { failed }, elementOf(whole))));
    for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await new Promise(setImmediate);
    const seen = result ?? observe(container);
    result ??= { ...seen, provides: seen.provides.map(numberOf) };
    root.unmount();
  } catch (error) {
    failed(error);
  }
  container.remove();
  // A library may keep using the place that it made for its portals.
  for (const left of [...document.body.children]) left.id || left.attributes.length ? left.replaceChildren() : left.remove();
  return { ...result, reads: [...reads] };
}
