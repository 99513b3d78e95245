import { createContext, useContext } from "react";
import { handler, nameWith, Portal, Slot } from "gate/stub";
import { Div, Divider, part } from "./@radix-ui/_parts";
import { Content, Root } from "./@radix-ui/react-dialog";

const Label = createContext(undefined);
const FIELD = nameWith('Add aria-label="…", or give the `Command` around it a `label`.');

const CommandRoot = ({ label, ...props }) => (
  <Label.Provider value={label}>
    <Div tabIndex={-1} onKeyDown={handler} {...props} />
  </Label.Provider>
);
// The library replaces the `id` and the `aria-labelledby` that it is given.
export const CommandInput = ({ asChild, id, "aria-labelledby": labelledBy, ...props }) => {
  const Tag = asChild ? Slot : "input";
  return <Tag role="combobox" aria-label={useContext(Label)} {...FIELD} {...props} />;
};
export const CommandList = ({ label = "Suggestions", ...props }) => (
  <Div {...props} role="listbox" aria-label={label} />
);
export const CommandItem = part("div", { role: "option" });
export const CommandGroup = ({ heading, asChild, children, ...props }) => (
  <div role="group" {...props}>
    {heading}
    {children}
  </div>
);
export const CommandEmpty = part("div", { role: "presentation" });
export const CommandLoading = ({ label = "Loading", ...props }) => (
  <Div {...props} role="progressbar" aria-label={label} />
);
export const CommandDialog = (props) => (
  <Root>
    <Portal>
      <Content aria-label={props.label} {...nameWith("Give it a `label`.")}>
        <CommandRoot {...props} />
      </Content>
    </Portal>
  </Root>
);

export const Command = Object.assign(CommandRoot, {
  Input: CommandInput,
  List: CommandList,
  Item: CommandItem,
  Group: CommandGroup,
  Separator: Divider,
  Empty: CommandEmpty,
  Loading: CommandLoading,
  Dialog: CommandDialog,
});
export { CommandRoot, Divider as CommandSeparator };
