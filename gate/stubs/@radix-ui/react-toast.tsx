import { Portal } from "gate/stub";
import { Button, Children, Div, part } from "./_parts";

const Item = part("li", { role: "listitem", tabIndex: 0 });

// It is shown in the viewport's list, wherever it is written.
export const Root = (props) => (
  <Portal>
    <ol>
      <Item {...props} />
    </ol>
  </Portal>
);
export const Viewport = part("ol");

export { Children as Provider, Children as ToastProvider };
export { Div as Title, Div as ToastTitle };
export { Div as Description, Div as ToastDescription };
export { Button as Action, Button as ToastAction };
export { Button as Close, Button as ToastClose };
export { Root as Toast, Viewport as ToastViewport };
