import { createContext, useContext } from "react";
import { handler, isFragment, ownStyles, Slot } from "gate/stub";
import { useData } from "./_antd-shared";

const FormName = createContext(undefined);

const Root = ({ name, component: Tag = "form", children, ...props }) => (
  <FormName.Provider value={name}>
    {Tag === false ? children : <Tag id={name} {...ownStyles()} {...props}>{children}</Tag>}
  </FormName.Provider>
);

// Only an item with a `name` has an id, which it gives to its child and its label.
// `labelledId` picks what the label points at, from that id and the child.
export const formItem = (labelledId) => ({ name, label, htmlFor, noStyle, children, ...props }) => {
  const form = useContext(FormName);
  const path = typeof name === "object" ? name?.join("_") : name;
  const id = form ? `${form}_${path}` : `${path}`;
  const field = isFragment(children) ? children.props.children : children;
  const { valuePropName = "value" } = props;
  const given = { id, [valuePropName]: useData(), onChange: handler };
  return (
    <div hidden={props.hidden} style={noStyle ? undefined : props.style} className={props.className} {...ownStyles()}>
      {!noStyle && <label htmlFor={htmlFor ?? (name === undefined ? undefined : labelledId(id, field))}>{label}</label>}
      <Slot {...(name !== undefined && given)}>{field}</Slot>
      {props.help}
      {props.extra}
    </div>
  );
};

const List = ({ children }) => children(useData() ?? [], useData() ?? {}, useData() ?? {});
const Provider = ({ children }) => children;

export const formWith = (Item) => Object.assign((props) => <Root {...props} />, { Item, List, Provider });
