from tests.support.marked import TAILWIND, run

SHEET = """@import "tailwindcss";
@theme inline {
  --color-card: var(--card); --color-foreground: var(--foreground); --color-muted-foreground: var(--quiet);
  --color-faint-ink: #bbb; --color-destructive: #b91c1c; --color-chart-1: #666; --color-card-foreground: #555;
}
:root { --card: #fff; --foreground: #000; --quiet: #6b6b6b; }
@media (prefers-color-scheme: dark) { :root { --card: #111; --foreground: #fff; --quiet: #aaa; } }"""
# What is written, and what it should become.
ADVICE = {
    'className="bg-white text-blue-400"': "text-blue-600",
    'className="bg-blue-500 text-white"': "bg-blue-600",
    'className="bg-card text-amber-400"': "text-amber-700 dark:text-amber-400",
    'className="bg-card text-red-800"': "text-red-800 dark:text-red-500",
    'className="bg-card text-faint-ink"': "text-muted-foreground",
    'className="bg-card text-foreground/30"': "text-foreground/60",
    'className="bg-white text-[#34a2f1]"': "text-[#0e7ac8]",
    'style={{ color: "#999", background: "#fff" }}': "#757575",
}


def page(attributes):
    lines = (f"export const A{index} = () => <p {it}>Text</p>;" for index, it in enumerate(attributes))
    return {"src/A.tsx": "\n".join(lines)}


def test_advice_keeps_the_role_and_the_hue_and_passes_in_both_themes(repo):
    repo.write(TAILWIND | {"src/index.css": SHEET} | page(ADVICE))
    changes = [finding.fix.split("`")[1:4:2] for finding in run(repo).findings]
    assert [new for new, _ in changes] == list(ADVICE.values())
    repo.write(page(written.replace(old, new) for written, (new, old) in zip(ADVICE, changes, strict=True)))
    assert run(repo).findings == []
