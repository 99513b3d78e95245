"""Uses that a page of cases cannot hold: values decided at run time, render props, and parts in several files."""

import json

import pytest

from tests.support.marked import check

USES = {
    ("@headlessui/react", "2"): """
        import { Dialog, DialogTitle, Field, Input, Label, Listbox, ListboxButton } from "@headlessui/react";
        import { Menu, MenuButton, MenuItem, MenuItems, Switch, Transition } from "@headlessui/react";
        const Forwarding = (props) => <Input {...props} />;
        const Labelled = ({ label, children }) => <Field><Label>{label}</Label>{children}</Field>;
        const Sheet = ({ open, children }) => <Transition show={open}><Dialog>{children}</Dialog></Transition>;
        const Email = () => <section><Input name="email" /></section>;
        export const Page = ({ value, go }) => (<form>
          <Labelled label="Name"><Forwarding /></Labelled>
          <Labelled label="Email"><Email /></Labelled>
          <Forwarding /> {/* ! form-label */}
          <Sheet><DialogTitle>Cart</DialogTitle></Sheet>
          <Switch>{({ checked }) => <i className={checked && "on"} />}</Switch> {/* ! form-label */}
          <Listbox value={value}>{() => <><Label>Size</Label><ListboxButton><svg /></ListboxButton></>}</Listbox>
          <Menu>{({ open }) => <>
            <MenuButton>{open ? <svg /> : <i />}</MenuButton> {/* ! button-name */}
            <MenuItems><MenuItem>{({ focus }) => <span onClick={go}>Leave</span>}</MenuItem></MenuItems>
          </>}</Menu>
        </form>);""",
    ("@chakra-ui/react", "2"): """
        import { Box, Button, chakra, Checkbox, FormControl, FormLabel, Icon, IconButton } from "@chakra-ui/react";
        import { Input, Modal, ModalContent, ModalHeader, Text } from "@chakra-ui/react";
        import { AddIcon } from "@chakra-ui/icons";
        import { useForm } from "react-hook-form";
        import { Link } from "react-router-dom";
        const RouterLink = chakra(Link);
        const Panel = (props) => <Box p={4} {...props} />;
        const Labelled = ({ label, ...props }) => (
          <FormControl><FormLabel>{label}</FormLabel><Input {...props} /></FormControl>
        );
        const Header = ({ title }) => <ModalHeader>{title}</ModalHeader>;
        export const Page = ({ busy, field, go, icon }) => {
          const { register } = useForm();
          return (<form>
            <Labelled label="Name" {...register("name")} />
            <Input {...field} />
            <Panel><Input placeholder="Name" {...register("name")} /></Panel> {/* ! form-label */}
            <Checkbox {...register("admin")} /> {/* ! form-label */}
            <IconButton isLoading={busy} icon={icon} /> {/* ! button-name */}
            <Button isLoading={busy}><Icon as={AddIcon} /></Button> {/* ! button-name */}
            <Button as={Link} to="/"><AddIcon /></Button> {/* ! link-name */}
            <RouterLink to="/"><AddIcon /></RouterLink> {/* ! link-name */}
            <Text onClick={() => go(1)}>More</Text> {/* ! click-handler */}
            <Box as="button" onClick={() => go(2)}>More</Box>
            <Box pos="fixed" inset={0} onClick={() => go(3)} />
            <Modal isOpen={busy}><ModalContent><Header title="Cart" /></ModalContent></Modal>
          </form>);
        };""",
    ("@chakra-ui/react", "3"): """
        import { Button, Checkbox, Dialog, DialogTitle, Field, For, Icon, IconButton, Input } from "@chakra-ui/react";
        import { Pagination, Portal, Show } from "@chakra-ui/react";
        const Labelled = ({ label, children, ...rest }) => (
          <Field.Root {...rest}>{label && <Field.Label>{label}</Field.Label>}{children}</Field.Root>
        );
        const Tick = ({ children, inputProps, ...rest }) => (
          <Checkbox.Root {...rest}>
            <Checkbox.HiddenInput {...inputProps} />
            {children != null && <Checkbox.Label>{children}</Checkbox.Label>}
          </Checkbox.Root>
        );
        export const Stored = ({ store }) => (
          <Checkbox.RootProvider value={store}>
            <Checkbox.HiddenInput /><Checkbox.Label>Admin</Checkbox.Label>
          </Checkbox.RootProvider>
        );
        const Content = ({ children, ...rest }) => (
          <Portal><Dialog.Content {...rest} asChild={false}>{children}</Dialog.Content></Portal>
        );
        export const Page = ({ busy, icon, rows }) => (<form>
          <Labelled label="Name"><Input /></Labelled>
          <Labelled><Input placeholder="Name" /></Labelled> {/* ! form-label */}
          <Tick>Admin</Tick>
          <Tick aria-label="Admin" />
          <Tick /> {/* ! form-label */}
          <Dialog.Root><Content><DialogTitle>Cart</DialogTitle></Content></Dialog.Root>
          <IconButton loading={busy}><Icon as={icon} /></IconButton> {/* ! button-name */}
          <For each={rows}>{(row) => <Button><svg /></Button>}</For> {/* ! button-name */}
          <Show when={busy}><Button><svg /></Button></Show> {/* ! button-name */}
          <Pagination.Root><Pagination.Item asChild value={12}><Button>12</Button></Pagination.Item></Pagination.Root>
        </form>);""",
    ("react-aria-components", "1"): """
        import { Button, Checkbox, composeRenderProps, Dialog, DialogTrigger, Input } from "react-aria-components";
        import { Label, Modal, SearchField, TextField } from "react-aria-components";
        const Action = (props) => (
          <Button {...props}>{composeRenderProps(props.children, (content) => <>{content}</>)}</Button>
        );
        const Entry = ({ label, ...props }) => (
          <TextField {...props}>{label && <Label>{label}</Label>}<Input /></TextField>
        );
        const Clear = () => <Button><svg /></Button>;
        const Help = () => <Modal><Dialog>Ask us</Dialog></Modal>;
        export const Page = ({ slot }) => (<form>
          <Action>Save</Action>
          <Action><svg /></Action> {/* ! button-name */}
          <Action slot={slot}><svg /></Action>
          <Entry label="Name" />
          <Entry aria-label="Name" />
          <Entry /> {/* ! form-label */}
          <SearchField aria-label="Find"><Input /><Clear /></SearchField>
          <Checkbox>{({ isSelected }) => <>{isSelected && <svg />}Admin</>}</Checkbox>
          <DialogTrigger><Button>Help</Button><Help /></DialogTrigger>
        </form>);""",
}


@pytest.mark.parametrize(("package", "major"), USES)
def test_a_library_as_apps_use_it(repo, package, major):
    manifest = json.dumps({"dependencies": {package: f"^{major}.0.0"}})
    check(repo, {"package.json": manifest, "Page.tsx": USES[package, major]})
