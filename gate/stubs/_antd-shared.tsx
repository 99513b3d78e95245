import { useState } from "react";
import { ownStyles } from "gate/stub";

// A value that only the running app has, such as a field's or a row's.
export const useData = () => useState()[0];

export const box = (Tag, own) => (props) => <Tag {...own} {...ownStyles()} {...props} />;

// Shows these props as its content.
export const holder = (Tag, shown, own) => (props) => (
  <Tag {...own} {...ownStyles()} {...props} title={undefined}>
    {shown.map((name) => props[name])}
  </Tag>
);

export const naming = (props) => ({ "aria-label": props["aria-label"], "aria-labelledby": props["aria-labelledby"] });
export const OwnIcon = () => <span role="img" aria-label="icon" />;
