import pytest

from gate.core.config import parse_config
from gate.core.errors import GateError
from tests.support.design import audit


def lines(repo, settings, source, path="src/a.tsx"):
    found = audit(repo, {"gate.toml": f'[[custom]]\nid = "ours"\n{settings}', path: source}, only=("custom",))
    return [finding.line for finding in found if finding.path == path]


# Each line that should be reported ends with "// no".
@pytest.mark.parametrize(
    ("settings", "source"),
    [
        (
            'forbid_import = "moment"',
            """import moment from "moment"; // no
            import "moment/locale/de"; // no
            export { utc } from "moment"; // no
            const load = async () => import("moment"); // no
            const old = require("moment"); // no
            import type { Moment } from "moment";
            import zone from "moment-timezone";
            import local from "./moment";
            const word = "moment"; // import "moment"
            """,
        ),
        (
            'forbid_import = ["@mui/*", "src/legacy"]',
            """import A from "@mui/material/Button"; // no
            import B from "./legacy/table"; // no
            import C from "@muix/a";""",
        ),
        (
            'forbid_import = "lodash"\nnames = ["get"]',
            """import { get as read, map } from "lodash"; // no
            import get from "lodash/get"; // no
            import { set } from "lodash";""",
        ),
        (
            'forbid_element = ["button", "Modal"]\nuse = "Button"',
            """import { Modal as Old, Button } from "kit";
            const a = <button />; // no
            const b = <Old />; // no
            const c = <Button>{"<button>"}</Button>;""",
        ),
        ('forbid_element = "button"\nuse = "Button"', "export const Button = (props) => <button {...props} />;"),
        (
            'require_prop = "data-testid"\nelement = "Button"',
            """const a = <Button />; // no
            const b = <Button data-testid="b" />;
            const c = <Button {...rest} />;
            const d = <button />;""",
        ),
        (
            'forbid_call = ["console.*", "alert", "confirm", "useEffect", "Date", "*.dangerous"]',
            """import React, { useEffect as effect } from "react";
            const onSave = async () => { console.log(1); }; // no
            window.alert?.("a"); // no
            console["warn"](1); // no
            effect(() => {}); // no
            React.useEffect(() => {}); // no
            const now = new Date(); // no
            find().dangerous(); // no
            const confirm = useConfirm(); confirm(); toast.alert(); // alert()
            """,
        ),
        (
            'allow_classes = ["m*-*", "w-full"]\nelement = "Button"',
            """const a = <Button className={cn("md:-mt-2 w-full", on && "bg-white")} />; // no
            const b = <Button className={rest}><b className="p-2" /></Button>;""",
        ),
        (
            'forbid_classes = "space-*"',
            """const a = cn("md:space-y-2"); // no
            const b = <p className="whitespace-nowrap">space-y-2</p>;""",
        ),
        (
            "pattern = 'TODO(?!\\()'",
            """// TODO // no
            // TODO(sam)
            // gate-ignore ours: the last TODO
            // TODO""",
        ),
    ],
)
def test_each_kind(repo, settings, source):
    repo.write({"src/legacy/table.tsx": "", "src/moment.ts": ""})
    expected = [number for number, line in enumerate(source.split("\n"), 1) if line.endswith("// no")]
    assert lines(repo, settings, source) == expected


@pytest.mark.parametrize(("path", "expected"), [("src/a.css", [1]), ("src/old/a.ts", []), ("lib/a.ts", [])])
def test_paths(repo, path, expected):
    assert lines(repo, 'pattern = "x"\npaths = "src/**"\nexclude = ["old/"]', "x", path) == expected


def test_only_new_breaches_block_and_the_severity_is_a_setting(repo):
    settings = '[[custom]]\nid = "no-moment"\nforbid_import = "moment"\nmessage = "Use date-fns."\n'
    repo.commit({"old.ts": 'import { utc } from "moment";'})
    repo.stage({"gate.toml": settings, "old.ts": '\nimport { utc, now } from "moment";', "new.ts": 'import "moment";'})
    report = repo.report()
    assert report["verdict"] == "block"
    assert [(it["path"], it["audit"], it["fix"]) for it in report["findings"]] == [
        ("new.ts", "custom", "Use date-fns.")
    ]
    repo.stage({"gate.toml": settings + 'severity = "warning"'})
    assert repo.report()["verdict"] == "pass"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("", "needs exactly one of forbid_import"),
        ('pattern = "a"\nforbid_call = "b"', "needs exactly one"),
        ('pattern = "("', "not a valid regular expression"),
        ('pattern = "a*"', "matches empty text"),
        ("forbid_call = []", "has an empty `forbid_call`"),
        ('require_prop = "id"', "needs the element"),
        ('forbid_call = "a"\nuse = "b"', "goes only with forbid_element"),
        ('forbid_imports = "a"', "Did you mean `forbid_import`?"),
    ],
)
def test_a_mistake_is_explained(settings, message):
    with pytest.raises(GateError) as error:
        parse_config(f'[[custom]]\nid = "ours"\n{settings}')
    assert message in str(error.value) and "For example:" in str(error.value)
