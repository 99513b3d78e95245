from gate.vcs.change import staged_change
from tests.support.marked import check, places, run


def test_css_modules_and_global_classes(repo):
    module = """
        $pale: #3fb68b;
        .badge { color: #fff; background: #14573f; &:hover { background: #eee; } }
        .pale { background-color: $pale; }
        .large { font-size: 2rem; background: #888; }
        .mixed { color: #fff; background: #3fb68b; @include look; }
        .wide { color: #fff; background: #3fb68b; @media (min-width: 40em) { background: #000; } }
        .themed { color: #fff; background: #3fb68b; :global(.dark) & { background: #000; } }
        .photo { color: #fff; background: url(a.png); background-color: #eee; }
        .card { background: #fff; &__hint { color: #aaa; } }
        .inverse .card__hint2 { color: #000; }
        .loud em { color: #000 !important; }"""
    page = """import css from "./a.module.scss";
        export const A = ({ on, icon }) => (<>
          <p className={css.badge}>Text</p>
          <p className={`${css.pale} ${css.badge}`}>The sheet's order decides</p> {/* ! color-contrast */}
          <p className={`${css.badge} ${on ? css.pale : ""}`}>Sometimes</p> {/* ! color-contrast */}
          <p className={`${css.badge} ${css.large}`}>Large</p>
          <p className={css.mixed}>Text</p><p className={css.wide}>Text</p><p className={css.photo}>Text</p>
          <p className={`${css.badge} ${css.pale} ${css.missing}`}>Text</p>
          <p className={css.themed}>Only the dark theme is unknown</p> {/* ! color-contrast */}
          <div className={css.card}><p className={css.card__hint}>Text</p></div> {/* ! color-contrast */}
          <div className={`${css.card} ${css.loud}`}><em className={css.card__hint}>Text</em></div>
          <p className="note">Text</p> {/* ! color-contrast */}
          <p className="note of-a-package">Text</p>
          <p className="note" id="first">Text</p>
          <span className="round">{icon}</span>
        </>);"""
    sheet = """#first { color: #000; }
        .note { color: #999; background: white; }
        .round { color: #999; background: white; width: 2rem; height: 2rem; }"""
    check(repo, {"src/a.module.scss": module, "src/app.css": sheet, "src/A.tsx": page})


def test_styled_components(repo):
    page = """import styled, { css, ThemeProvider } from "styled-components";
        import { look } from "some-kit";
        const PALE = "#3fb68b", pale = css`background: ${PALE};`;
        const Deep = styled.button`color: #fff; background: #14573f; &:hover { background: #eee; }`;
        const Pale = styled(Deep)`
          ${pale}
          padding: ${(p) => p.gap}px;`;
        const Toned = styled(Deep)`background: ${(p) => (p.$pale ? PALE : "#000")};`;
        const Mixed = styled(Pale)`${look};`;
        const Table = styled.p({ color: "#fff", backgroundColor: PALE, "&:focus": { color: "#000" } });
        const Hint = styled.p`color: ${(p) => p.theme.hint}; background: ${({ theme }) => theme.paper};`;
        const Frame = styled.div`${Pale} { color: #000; }`;
        export const A = () => (<ThemeProvider theme={{ hint: "#ccc", paper: "#fff" }}>
          <Deep>Text</Deep><Toned>Text</Toned><Mixed>Text</Mixed><Frame><Pale>Text</Pale></Frame>
          <Pale style={{ color: "black" }}>Text</Pale><Pale disabled>Text</Pale>
          <Pale>Text</Pale> {/* ! color-contrast */}
          <Toned $pale>Text</Toned> {/* ! color-contrast */}
          <Table>Text</Table> {/* ! color-contrast */}
          <Hint>Text</Hint> {/* ! color-contrast */}
        </ThemeProvider>);"""
    check(repo, {"package.json": '{"dependencies": {"styled-components": "^6"}}', "src/A.tsx": page})


def test_sx(repo):
    page = """import { Box, Button, Chip, ListItemText, Paper, Typography, styled } from "@mui/material";
        const Tag = styled("b")(({ theme }) => ({ color: theme.palette.grey[400], background: "#fff" }));
        export const A = ({ more }) => (<>
          <Box sx={{ color: "#fff", bgcolor: "#3fb68b" }}>Text</Box> {/* ! color-contrast */}
          <Box sx={{ color: "common.white", bgcolor: "primary.main" }}>Text</Box>
          <Box bgcolor="grey.100"><Typography color="grey.400">Text</Typography></Box> {/* ! color-contrast */}
          <Box bgcolor="grey.100"><Paper><Typography color="grey.400">Text</Typography></Paper></Box>
          <Box sx={{ bgcolor: "#888", color: "#fff" }}><Typography variant="h1">Large</Typography></Box>
          <Button sx={{ color: "#fff", bgcolor: (it) => it.palette.grey[400] }}>Text</Button> {/* ! color-contrast */}
          <Button sx={{ bgcolor: "#eee" }}>The library picks its colour</Button>
          <Chip label="Text" sx={[{ color: "#fff", bgcolor: "#3fb68b" }, more]} />
          <Box sx={{ color: "#fff", bgcolor: { xs: "#000", md: "#eee" } }}>Text</Box>
          <ListItemText secondary="Has its own colour" sx={{ color: "#fff", bgcolor: "#eee" }} />
          <Tag>Text</Tag> {/* ! color-contrast */}
          <Tag sx={{ color: "text.primary" }}>Text</Tag>
        </>);"""
    check(repo, {"package.json": '{"dependencies": {"@mui/material": "^6"}}', "src/A.tsx": page})


def test_each_use_of_a_template_depends_on_what_its_holes_read(repo):
    pill = """import styled from "styled-components";
        import { INK } from "./ink";
        export const Pill = styled.b`color: ${INK}; background: #fff;`, Dot = () => <i title={INK} />;"""
    use = 'import { Dot, Pill } from "./Pill";\nexport const A = () => <><Dot /><Pill>Text</Pill></>;'
    repo.commit({"ink.ts": 'export const INK = "#111";', "Pill.tsx": pill, "A.tsx": use, "B.tsx": use})
    run(repo, use_cache=True)
    repo.stage({"ink.ts": 'export const INK = "#ccc";'})
    assert places(run(repo, staged_change, use_cache=True)) == ["A.tsx:2 color-contrast", "B.tsx:2 color-contrast"]
