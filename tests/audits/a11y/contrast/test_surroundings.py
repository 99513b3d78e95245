from tests.support.marked import TAILWIND, check

PAGE = TAILWIND | {"src/index.css": '@import "tailwindcss";\nbody { background: #fff; }'}
HINT = '<p className="text-gray-400">Text</p>'


def severities(findings):
    return {finding.path.rpartition("/")[2]: finding.severity for finding in findings}


def test_text_is_on_the_page_if_every_use_leaves_it_there(repo):
    main = """import { StrictMode } from "react";
        import { createRoot } from "react-dom/client";
        import { App } from "./App";
        createRoot(document.body).render(<StrictMode><App /></StrictMode>);"""
    app = f"""import {{ Route }} from "some-router";
        const Plain = () => {HINT}; /* ! color-contrast */
        const Both = () => {HINT};
        const Routed = () => {HINT};
        const Wrapped = () => {HINT};
        const White = () => <p className="text-white">Over something unseen</p>;
        export const App = () => (<main>
          <Plain /><Both /><div className="bg-black"><Both /></div><White />
          <Route component={{Routed}}><Wrapped /></Route>
        </main>);"""
    unused = f"export default function Screen() {{ return {HINT}; }} /* ! color-contrast */"
    files = PAGE | {"src/main.tsx": main, "src/App.tsx": app, "src/Screen.tsx": unused}
    assert severities(check(repo, files)) == {"App.tsx": "error", "Screen.tsx": "warning"}

    unmarked = {path: text.replace("! color-contrast", "") for path, text in files.items()}
    check(repo, unmarked | {"index.html": '<body class="bg-black"></body>'})


def test_a_next_page_is_inside_its_layouts(repo):
    layout = "export default function Layout({ children }) { return %s; }"
    page = f"export default function Page() {{ return {HINT}; }}"
    files = {
        "package.json": '{"dependencies": {"next": "^15", "tailwindcss": "^4.1.0"}}',
        "app/layout.tsx": layout % '<html lang="en"><body>{children}</body></html>',
        "app/page.tsx": page + " /* ! color-contrast */",
        "app/night/layout.tsx": layout % '<div className="bg-black">{children}</div>',
        "app/night/page.tsx": page,
    }
    assert severities(check(repo, PAGE | files)) == {"page.tsx": "error"}


def test_the_runs_of_a_paragraph_are_one_text(repo):
    page = """export const Page = ({ isSale }) => (<div className="bg-white">
        <p className="text-gray-400"> {/* ! color-contrast */}
          <span>Pay</span>{isSale ? <span>a share</span> : <span>a fee</span>}
          <b className="text-gray-300">now</b> {/* ! color-contrast */}
        </p>
        <p className="text-gray-400"><span className="text-black">Fine</span></p>
    </div>);"""
    check(repo, TAILWIND | {"src/Page.tsx": page})
