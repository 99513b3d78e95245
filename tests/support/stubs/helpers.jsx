// What `gate/stub` means in real React, so that a stub can be rendered beside its package.
import { Children, cloneElement, Fragment, isValidElement } from "react";
import { createPortal } from "react-dom";

export const unknown = () => {
  window.sawUnknown = true;
};

export const Unknown = ({ children }) => {
  unknown();
  return typeof children === "function" ? null : children;
};

export const tagOf = (component) => (typeof component === "string" ? component : undefined);
export const isFragment = (component) => component === Fragment || component?.type === Fragment;
export const isGiven = (props, name) => (props[name] ?? false) !== false;
export const isTag = (element, tag) => element?.type === tag;
export const settingsIn = () => ({});
export const mayBeSet = (...values) => values.some(Boolean);
export const isKnown = () => true;
export const hasOnly = (props, ...lists) =>
  Object.keys(props).every(
    (name) => /^(on(?!Click$)[A-Z]|data-|aria-(?!label|hidden)|ref$)/.test(name) || lists.join(" ").split(/\s+/).includes(name),
  );
export const handler = () => {};
export const ownStyles = () => ({ "data-own-styles": "" });
export const nameWith = () => ({});
export const Portal = ({ children }) => createPortal(children, document.body);
export const Slottable = ({ children }) => children;

export function Slot({ children, ...given }) {
  const all = Children.toArray(typeof children === "function" ? children({}) : children);
  const slottable = all.find((child) => child.type === Slottable);
  if (!slottable) return all.map((child) => merged(child, given));
  const target = slottable.props.children;
  const inside = all.map((child) => (child === slottable ? target.props.children : child));
  return merged(cloneElement(target, {}, ...inside), given);
}

function merged(child, given) {
  if (!isValidElement(child)) return child;
  const className = [given.className, child.props.className].filter(Boolean).join(" ") || undefined;
  return cloneElement(child, { ...given, ...child.props, className });
}
