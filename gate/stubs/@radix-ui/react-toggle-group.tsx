import { createContext, useContext } from "react";
import { Slot } from "gate/stub";
import { ROVES } from "./_parts";

const Type = createContext("multiple");

export const Root = ({ asChild, type, ...props }) => {
  const Tag = asChild ? Slot : "div";
  return (
    <Type.Provider value={type}>
      <Tag role={type === "single" ? "radiogroup" : "toolbar"} tabIndex={0} {...props} />
    </Type.Provider>
  );
};
export const Item = ({ asChild, ...props }) => {
  const Tag = asChild ? Slot : "button";
  if (useContext(Type) === "single") return <Tag role="radio" aria-checked={false} {...ROVES} {...props} />;
  return <Tag {...ROVES} {...props} />;
};

export { Root as ToggleGroup, Item as ToggleGroupItem };
