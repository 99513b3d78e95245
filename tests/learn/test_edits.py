from gate.learn.edits import merged

OLD = {name: f'export const {name} = () => <p id="old" />;' for name in ("Kept", "Edited", "Deleted", "Gone")}
NEW = {name: f'export const {name} = () => <p id="new" />;' for name in ("Kept", "Edited", "Deleted", "Added", "Ours")}


def test_only_blocks_that_nobody_changed_are_replaced():
    text = merged("", "ui 1.0.0", OLD, ()).text
    text = text.replace(OLD["Edited"], "export const Edited = () => <b />;").replace(OLD["Deleted"], "")
    text = (
        text.replace(OLD["Kept"], "export const Kept = () => (\n  <p id='old' />\n)") + "export const Ours = Edited;\n"
    )
    result = merged(text, "ui 2.0.0", NEW, ["Kept", "Edited", "Gone", "Ours"])
    assert result.kept == ["Edited", "Deleted", "Ours"]
    assert result.text.startswith("// Learned from ui 2.0.0 by")
    assert [line for line in result.text.splitlines() if line.startswith("export")] == [
        "export const Edited = () => <b />;",
        "export const Ours = Edited;",
        NEW["Kept"],
        NEW["Added"],
    ]


def test_learning_the_same_again_changes_nothing():
    text = merged("", "ui 1.0.0", OLD, ()).text
    assert merged(text, "ui 1.0.0", OLD, OLD).text == text


def test_a_written_stub_keeps_its_imports():
    written = 'import { useId } from "react";\n\nexport const Kept = () => <p id={useId()} />;\n'
    text = merged(written, "ui 1.0.0", OLD, ["Kept"]).text
    assert written in text
    assert 'import { createContext, useContext } from "react";' in text
