"""A line with a finding ends with `//=` and a part of its advice. After `=>` comes what `gate fix` makes of it."""

import json
import re

import pytest

from tests.support.design import after_fixes, audit

MUI = {
    "theme.tsx": """import { createTheme, ThemeProvider } from "@mui/material/styles";
const BRAND = "#1877f2";
const theme = createTheme({
  colorSchemes: { light: { palette: { primary: { main: BRAND }, gold: "#c9a227" } } },
  components: { MuiCard: { styleOverrides: { root: { color: "#abcdef", padding: "16px" } } } },
});
export const Root = () => <ThemeProvider theme={theme}><svg><path fill={BRAND} /></svg></ThemeProvider>;
""",
    "Page.tsx": """import { Box, Button, Menu, Stack, styled as make, type SxProps } from "@mui/material";
import Star from "@mui/icons-material/Star";
import Sheet from "@mui/joy/Sheet";
import makeStyles from "@mui/styles/makeStyles";
import { Card } from "./Card";
const shared = { color: "#1877f2" }; //= `color: "primary.main"`
export const row: SxProps = { p: 2, mt: "24px" }; //= `mt: 3`
const Tile = make("div")(({ theme }) => ({
  padding: "8px 16px", //= `theme.spacing(1, 2)`
  margin: "6px 11px",
  "--tile-line": "#abcdef",
  gap: 24, //= `theme.spacing(3)`
  borderColor: "#c9a227", //= `theme.palette.gold`
  boxShadow: "0 1px 2px rgba(0, 0, 0, 0.2)",
  variants: [{ props: { color: "red" }, style: { color: "#d32f2f" } }], //= `theme.palette.error.main`
}));
const useStyles = makeStyles(() => ({ root: { background: "#fff" } })); //= `theme.palette.background.paper`
export const Page = ({ on }) => <>
  <Box sx={{ color: "#1877F2" }} /> //= exact match => <Box sx={{ color: "primary.main" }} />
  <Box sx={{ "&:hover": { bgcolor: '#eee' } }} /> //= exact => <Box sx={{ "&:hover": { bgcolor: 'grey.200' } }} />
  <Box sx={{ background: "#1877f2" }} /> //= `bgcolor: "primary.main"`
  <Box sx={{ border: "1px solid #1877f2" }} /> //= `theme.palette.primary.main`
  <Box sx={{ bgcolor: "rgba(24, 119, 242, 0.2)" }} /> //= `alpha(theme.palette.primary.main, 0.2)`
  <Box sx={{ color: "#1a79f0" }} /> //= the nearest token
  <Box sx={{ color: "#00ff88" }} /> //= Add it to the theme's `palette`
  <Box sx={{ color: on ? "white" : "gold", bgcolor: "rgba(0, 0, 0, 0.5)", p: 2, padding: 13, top: "16px" }} />
  <Box sx={{ mt: "1px", ml: "260px", mr: "-8px" }} />
  <Box sx={shared} />
  <Box sx={{ mt: "16px" }} /> //= `mt: 2` => <Box sx={{ mt: 2 }} />
  <Box sx={{ px: { xs: 1, md: "12px" } }} /> //= 1.5 => <Box sx={{ px: { xs: 1, md: 1.5 } }} />
  <Box sx={{ mt: "6px" }} /> //= exact match => <Box sx={{ mt: 0.75 }} />
  <Box sx={{ color: "#666" }} /> //= `color: "text.secondary"`
  <Box sx={{ color: "red" }} /> //= `color: "error.
  <Box sx={{ mt: "13px" }} /> //= the nearest (12px)
  <Box sx={{ p: "8px 16px" }} /> //= `py: 1` and `px: 2`
  <Box mt="16px" /> //= `mt={2}` => <Box mt={2} />
  <Stack spacing={3} color="text.secondary" />
  <Button color="primary" mt="16px" style={{ padding: 16 }} />
  <Star htmlColor="#c9a227" /> //= `useTheme()`
  <Menu slotProps={{ paper: { sx: { color: "#c9a227" } } }} /> //= `color: "gold"`
  <Card sx={{ mt: "16px" }} /> //= `mt: 2`
  <Sheet sx={{ mt: "16px" }} />
</>;
""",
    "page.css": ".a { color: #1877f2; padding: 16px; }",
}
MUI_IN_THE_DARK = {
    "Page.tsx": """import { Box, createTheme, ThemeProvider } from "@mui/material";
export const Page = () => <ThemeProvider theme={createTheme({ colorSchemes: { dark: true } })}>
  <Box sx={{ color: "#1976d2" }} /> //= also follows the theme
  <Box sx={{ bgcolor: "white" }} /> //= `bgcolor: "background.paper"`
  <Box sx={(theme) => ({ ...theme.applyStyles("dark", { color: "#90caf9" }) })} /> //= `color: "primary.main"`
</ThemeProvider>;
"""
}
MUI_WITH_NO_PROVIDER = {
    "Page.tsx": """import { Box } from "@mui/material";
export const Page = () => <Box sx={{ mt: "16px" }} />; //= `mt: 2`
"""
}
MANTINE = {
    "Page.tsx": """import { Button, Group, MantineProvider, Text } from "@mantine/core";
export const Page = () => <MantineProvider>
  <Group gap={16} /> //= `gap="md"` => <Group gap="md" />
  <Group p={{ base: "12px" }} /> //= "sm" => <Group p={{ base: "sm" }} />
  <Group gap={13} /> //= the nearest (12px)
  <Group gap={4} py={80} w={16} mt="md" c="red" bg="white" />
  <Text c="#228be6" /> //= `c="blue.6"` => <Text c="blue.6" />
  <Text c="#868e96" /> //= `c="dimmed"`
  <Text c="purple" /> //= `c="grape.9"`
  <Button color="#000" /> //= `color="black"`
  <Button color="#228be6" /> //= `color="blue.6"`
  <Button styles={{ label: { color: "#228be6", padding: 16 } }} /> //= `var(--mantine-color-blue-6)`
</MantineProvider>;
""",
    "page.module.scss": """.a {
  color: #228be6; //= exact match => color: var(--mantine-color-blue-6);
  background: #fff; //= `var(--mantine-color-body)`
  padding: 16px; //= exact match => padding: var(--mantine-spacing-md);
  margin: 14px;
  background: light-dark(white, var(--mantine-color-dark-7));
  box-shadow: 0 1px 2px rgba(0, 0, 0, 0.2);
}
""",
}
MANTINE_6 = {
    "Page.tsx": """import { Box, createStyles } from "@mantine/core";
const useStyles = createStyles(() => ({ a: { padding: 24 } })); //= `theme.spacing.xl`
export const Page = () => <Box sx={{ color: "#228be6" }} />; //= `theme.colors.blue[6]`
"""
}
CHAKRA = {
    "Page.tsx": """import { Box, ChakraProvider } from "@chakra-ui/react";
export const Page = () => <ChakraProvider>
  <Box p={4} m="2" bg="white" color="gray.500" gutter={15} />
  <Box p="16px" /> //= `p={4}` => <Box p={4} />
  <Box p={13} /> //= `p={3}`
  <Box _hover={{ bg: "#3182ce" }} /> //= exact match => <Box _hover={{ bg: "blue.500" }} />
  <Box border="1px solid #3182ce" /> //= `var(--chakra-colors-blue-500)`
</ChakraProvider>;
"""
}
ANT_DESIGN = {
    "Page.tsx": """import { Flex, Progress, Tag } from "antd";
import { createStyles } from "antd-style";
const useStyles = createStyles(({ css, token }) => ({
  a: { color: "rgba(0, 0, 0, 0.45)" }, //= `token.colorTextTertiary`
  b: css`margin: 24px;`, //= `${token.marginLG}px`
  c: { padding: token.paddingLG },
}));
export const Page = () => <Flex gap={16} style={{ marginBottom: 24 }}>
  <Tag color="red" />
  <Tag style={{ color: "#1677ff" }} /> //= `theme.useToken()`
  <Progress strokeColor="#1677ff" /> //= `token.colorPrimary`
</Flex>;
""",
    "pixels.ts": 'import { createStyles } from "antd-style";\nexport default createStyles({ a: { margin: 24 } });',
}
SASS = {
    "_tokens.scss": "$colors: (brand: #1e3a8a);\n$spacers: (1: 4px, 2: 8px, 3: 16px, 4: 24px);\n",
    "page.scss": ".a {\n  color: #1e3a8a; //= `map-get($colors, brand)`\n  gap: 8px; //= `map-get($spacers, 2)`\n}\n",
}
APPS = {
    "MUI": ({"@mui/material": "^7.0.0"}, MUI),
    "MUI in the dark": ({"@mui/material": "^7.0.0"}, MUI_IN_THE_DARK),
    "MUI with no provider": ({"@mui/material": "^7.0.0"}, MUI_WITH_NO_PROVIDER),
    "Mantine": ({"@mantine/core": "^8.0.0"}, MANTINE),
    "Mantine 6": ({"@mantine/core": "^6.0.0"}, MANTINE_6),
    "Chakra": ({"@chakra-ui/react": "^2.0.0"}, CHAKRA),
    "Ant Design": ({"antd": "^5.0.0"}, ANT_DESIGN),
    "Sass": ({}, SASS),
}


@pytest.mark.parametrize("name", APPS)
def test_advice_is_in_the_librarys_idiom(repo, name):
    dependencies, samples = APPS[name]
    files = {path: re.sub(r" //= .*", "", text) for path, text in samples.items()}
    findings = audit(repo, files | {"package.json": json.dumps({"dependencies": dependencies})})
    for path, sample in samples.items():
        own = [finding for finding in findings if finding.path == path]
        found, expected = [], []
        lines = zip(sample.split("\n"), after_fixes(repo, own, path).split("\n"), strict=True)
        for number, (line, fixed) in enumerate(lines, 1):
            code, _, note = line.partition(" //= ")
            advice, _, rewritten = note.partition(" => ")
            given = [advice if advice and advice in it.fix else it.fix for it in own if it.line == number]
            found.append((fixed.strip(), given))
            expected.append((rewritten or code.strip(), [advice] if advice else []))
        assert found == expected
