import { createContext, Fragment, useId } from "react";
import { isFragment, Slot } from "gate/stub";

// `labelId` is the id that a label takes. The controls that it names point at `labelledBy`, or take `controlId`.
export const Labelling = createContext({});

// The library's attributes replace the caller's even where they are undefined, so `aria-labelledby` is often lost.
export const render = (tag, { as: Tag = tag, ...props }, attributes) =>
  isFragment(Tag) ? <Slot {...props} {...attributes} /> : <Tag {...props} {...attributes} />;

export const part = (tag, attributes) => (props) => render(tag, props, attributes);

// The library also follows an id of the caller's, for which the element around it stands.
export const renderLabel = (tag, labelId, props) =>
  props.id ? <div id={labelId}>{render(tag, props)}</div> : render(tag, props, { id: labelId });

// It holds a widget's state, and its only child takes the other props.
export const Root = ({ value, defaultValue, onChange, disabled, multiple, ...props }) => render(Fragment, props);

export const Field = (props) => {
  const labelId = useId();
  const controlId = useId();
  return <Labelling.Provider value={{ labelId, labelledBy: labelId, controlId }}>{render("div", props)}</Labelling.Provider>;
};
