import { Portal } from "gate/stub";
import { Children, Div } from "./_parts";

export const Root = (props) => (
  <Portal>
    <Div {...props} />
  </Portal>
);

export { Children as Provider, Children as PortalProvider };
export { Root as Portal };
