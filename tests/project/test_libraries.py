import pytest

from tests.support.marked import check

CASES = {
    "radix": """
        import * as Select from "@radix-ui/react-select";
        import { Root as Toggle } from "@radix-ui/react-switch";
        import { Avatar, Checkbox, Dialog, DropdownMenu, Label, Slider, Tabs, Tooltip, VisuallyHidden } from "radix-ui";
        export const Page = ({ go }) => (<>
          <Select.Root><Select.Trigger><Select.Value /></Select.Trigger></Select.Root> {/* ! form-label */}
          <Toggle /> {/* ! form-label */}
          <Label.Root htmlFor="terms">Terms</Label.Root><Checkbox.Root id="terms" />
          <Avatar.Root><Avatar.Image src="a" /></Avatar.Root> {/* ! img-alt */}
          <Slider.Root><Slider.Thumb aria-label="Volume" /></Slider.Root>
          <Slider.Root><Slider.Thumb /></Slider.Root> {/* ! form-label */}
          <Tabs.List><Tabs.Trigger value="a"><X /></Tabs.Trigger></Tabs.List> {/* ! button-name */}
          <DropdownMenu.Item onClick={go}>Open</DropdownMenu.Item>
          <DropdownMenu.Item asChild><div onClick={go}>Open</div></DropdownMenu.Item>
          <Tooltip.Trigger><button>Go</button></Tooltip.Trigger> {/* ! nested-interactive */}
          <Tooltip.Trigger asChild onClick={go}><span>Go</span></Tooltip.Trigger>
          <button><X /><VisuallyHidden.Root>Close</VisuallyHidden.Root></button>
          <button>Open<Dialog.Portal><Dialog.Content>
            <Dialog.Title>Rename</Dialog.Title><Dialog.Close>Close</Dialog.Close>
          </Dialog.Content></Dialog.Portal></button>
        </>);
        export const Untitled = () => <Dialog.Content><p>Sure?</p></Dialog.Content>; /* ! dialog-name */""",
    "slottable": """
        import { Slot, Slottable } from "@radix-ui/react-slot";
        const Button = ({ children, ...rest }) => <Slot {...rest}><X /><Slottable>{children}</Slottable></Slot>;
        export const Page = () => (<>
          <Button><a href="/">Home</a></Button>
          <Button><a href="/" /></Button> {/* ! link-name */}
        </>);""",
    "base ui": """
        import { Field } from "@base-ui/react/field";
        import { Menu } from "@base-ui/react/menu";
        import { Switch } from "@base-ui-components/react/switch";
        export const Page = () => (<>
          <Field.Root><Field.Label>Name</Field.Label><Field.Control /></Field.Root>
          <Field.Root><Field.Control /></Field.Root> {/* ! form-label */}
          <Switch.Root /> {/* ! form-label */}
          <Menu.Trigger render={<button />}>Open</Menu.Trigger>
          <Menu.Trigger render={<button />}><X /></Menu.Trigger> {/* ! button-name */}
        </>);""",
    "radix subpaths and long names": """
        import { DropdownMenuItem, DropdownMenuTrigger } from "@radix-ui/react-dropdown-menu";
        import * as Switch from "radix-ui/switch";
        export const Page = () => (<>
          <Switch.Root /> {/* ! form-label */}
          <DropdownMenuTrigger><X /></DropdownMenuTrigger> {/* ! button-name */}
          <DropdownMenuItem><X /></DropdownMenuItem> {/* ! menuitem-name */}
        </>);""",
    "a label beside a popup's field": """
        import { Command } from "cmdk";
        import { Popover } from "radix-ui";
        export const Page = () => (<form>
          <label htmlFor="born">Born</label> {/* ! broken-reference */}
          <Popover.Portal><Command><Command.Input /></Command></Popover.Portal> {/* ! form-label */}
        </form>);""",
    "parts whose label or value is elsewhere": """
        import { Button, Field, Input, Menu } from "@base-ui/react";
        import { Dialog, Popover, Slider } from "radix-ui";
        import { Opener } from "some-kit";
        const Email = () => <Input />;
        const Heading = () => <Dialog.Title>Rename</Dialog.Title>;
        const Body = () => <Dialog.Content><Heading /></Dialog.Content>;
        export const Forwarding = ({ render, ...props }) => <Button render={render} {...props} />;
        export const Page = ({ range, trigger }) => (<>
          <Field.Root><Field.Label>Email</Field.Label><Email /></Field.Root>
          <Dialog.Root><Body /></Dialog.Root>
          <Menu.Trigger render={window.trigger} />
          <Slider.Root value={range}><Slider.Thumb /><Slider.Thumb /></Slider.Root>
          <Popover.Trigger asChild><div>{trigger}</div></Popover.Trigger>
          <Popover.Trigger asChild><div><Opener /></div></Popover.Trigger>
        </>);""",
    "headless ui": """
        import { Field, Input, Label, Menu, MenuButton, Switch } from "@headlessui/react";
        import { Fragment } from "react";
        export const Page = () => (<>
          <Field><Label>Name</Label><Input /></Field>
          <Switch.Group><Switch /><Switch.Label>Dark</Switch.Label></Switch.Group>
          <Switch /> {/* ! form-label */}
          <Switch><span className="sr-only">Dark</span></Switch>
          <Menu><Menu.Button><X /></Menu.Button></Menu> {/* ! button-name */}
          <MenuButton as={Fragment}><button>Open</button></MenuButton>
        </>);""",
    "mui": """
        import { Button, Checkbox, FormControlLabel, TextField, Tooltip } from "@mui/material";
        import IconButton from "@mui/material/IconButton";
        import Delete from "@mui/icons-material/Delete";
        export const Page = () => (<>
          <IconButton><Delete /></IconButton> {/* ! button-name */}
          <IconButton><Delete titleAccess="Delete" /></IconButton>
          <Tooltip title="Delete"><IconButton><Delete /></IconButton></Tooltip>
          <Button href="/" startIcon={<Delete />} /> {/* ! link-name */}
          <TextField label="Name" />
          <TextField placeholder="Name" /> {/* ! form-label */}
          <FormControlLabel control={<Checkbox />} label="Terms" />
          <Checkbox inputProps={{ "aria-label": "Terms" }} />
          <Checkbox /> {/* ! form-label */}
        </>);""",
    "mui wrappers, whose props are unknown": """
        import { Box, Button, Card, Checkbox, IconButton, Select, TextField, Typography } from "@mui/material";
        import { Link } from "react-router";
        export const Field = (props) => <TextField {...props} />;
        export const Toggle = ({ slotProps }) => <Checkbox slotProps={slotProps} />;
        export const Picker = ({ labelId }) => <Select labelId={labelId} />;
        export const Gap = () => <Typography />;
        export const Page = ({ url, go, ...props }) => (<Card {...props}>
          <IconButton href={url}><svg /></IconButton> {/* ! link-name */}
          <IconButton component={Link} to="/"><svg /></IconButton> {/* ! link-name */}
          <Button to="/" onClick={go}>Home</Button>
          <Box onClick={() => go()} sx={{ position: "fixed", inset: 0 }} />
          <TextField label={url} />
        </Card>);""",
    "mui's other packages": """
        import { Box } from "@mui/system";
        import LoadingButton from "@mui/lab/LoadingButton";
        import { Checkbox, IconButton, Tooltip } from "@material-ui/core";
        import Delete from "@material-ui/icons/Delete";
        export const Page = () => (<>
          <Box component="img" src="a" /> {/* ! img-alt */}
          <LoadingButton startIcon={<Delete />} /> {/* ! button-name */}
          <IconButton><Delete /></IconButton> {/* ! button-name */}
          <Tooltip title="Delete"><IconButton><Delete /></IconButton></Tooltip>
          <Checkbox inputProps={{ "aria-label": "Terms" }} />
          <Checkbox /> {/* ! form-label */}
        </>);""",
    "mantine": """
        import { ActionIcon, Avatar, Card, Menu, Modal, TextInput } from "@mantine/core";
        export const Field = (props) => <TextInput {...props} />;
        export const Ask = ({ title }) => <Modal title={title}>Sure?</Modal>;
        export const Page = (props) => (<Card {...props}>
          <ActionIcon><svg /></ActionIcon> {/* ! button-name */}
          <Menu><Menu.Target><Avatar>AB</Avatar></Menu.Target></Menu> {/* ! click-handler */}
        </Card>);""",
    "routers and motion": """
        import { motion } from "framer-motion";
        import NextLink from "next/link";
        import { NavLink } from "react-router-dom";
        import { Link } from "@tanstack/react-router";
        export const Page = ({ go }) => (<>
          <Link to="/"><X /></Link> {/* ! link-name */}
          <NavLink to="/">{({ isActive }) => (isActive ? "Here" : "Home")}</NavLink>
          <NextLink href="/"><a onClick={go}>Home</a></NextLink>
          <motion.div onClick={go}>Go</motion.div> {/* ! click-handler */}
          <motion.img src="a" /> {/* ! img-alt */}
        </>);""",
    "react-hook-form": """
        import { Controller, useForm } from "react-hook-form";
        export function Page() {
          const { register, control } = useForm();
          const form = useForm();
          return (<form>
            <label htmlFor="name">Name</label>
            <input {...register("name")} /> {/* ! form-label */}
            <input {...form.register("city")} /> {/* ! form-label */}
            <label>Age<input {...register("age")} /></label>
            <Controller control={control} render={({ field }) => <input {...field} />} /> {/* ! form-label */}
          </form>);
        }""",
}


@pytest.mark.parametrize("source", CASES.values(), ids=CASES)
def test_library(repo, source):
    check(repo, 'import { X } from "lucide-react";\n' + source)


def test_settings_describe_other_packages(repo):
    settings = """
        [[components]]
        package = "@acme/ui"
        name = "IconButton"
        tag = "button"
        props = { label = "aria-label", text = "children" }

        [[components]]
        package = "@acme/icons"
        tag = "svg"
    """
    page = """import { IconButton, Other } from "@acme/ui";
        import { Star } from "@acme/icons";
        export const Page = () => (<>
          <IconButton><Star /></IconButton> {/* ! button-name */}
          <IconButton label="Star"><Star /></IconButton>
          <IconButton text="Star" />
          <Other><Star /></Other>
        </>);"""
    check(repo, {"gate.toml": settings, "Page.tsx": page})


def test_a_librarys_advice_reaches_the_caller_of_a_wrapper(repo):
    source = """import { Slider } from "radix-ui";
        const Volume = (props) => <Slider.Root {...props}><Slider.Thumb /></Slider.Root>;
        export const Page = () => <main><Volume aria-label="Volume" /></main>; /* ! form-label */"""
    (finding,) = check(repo, {"src/Page.tsx": source})
    assert finding.fix.startswith("Put `aria-label` on its Thumb.")
