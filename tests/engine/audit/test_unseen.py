import pytest

from gate.report import json_report, wording
from tests.support.marked import run, staged

KIT = 'import { Button, Card } from "@acme/kit";\n'


def page(markup, imports=KIT):
    return f"{imports}export const Page = ({{ wide, Icon }}) => <>{markup}</>;"


def uses(result):
    return [(it["package"], it["uses"]) for it in json_report.as_data(result)["unknown_packages"]]


@pytest.mark.parametrize("use_cache", [False, True])
def test_a_full_audit_gives_the_share_and_the_packages_by_use(repo, use_cache):
    imports = KIT + 'import Line from "charts/line";\nimport { Trash } from "lucide-react";\n'
    repo.write({"src/Page.tsx": page("<Line /><Card><Button /></Card><p><Trash /><Icon /></p>", imports)})
    for _ in range(2):
        result = run(repo, use_cache=use_cache)
        assert uses(result) == [("@acme/kit", 2), ("charts", 1)]
        assert wording.notices(result) == [
            "gate sees into 50% of 6 elements.",
            "Unknown components are from @acme/kit (2 uses), charts (1 use). Run `gate learn @acme/kit`.",
        ]


def test_a_use_counts_through_what_only_passes_the_component_on(repo):
    ui = """import styled from "styled-components";
        export { Button };
        export const Panel = styled(Card)``;
        export const Own = (props) => <Card {...props} />;"""
    imports = 'import * as UI from "./ui";\nconst { Button } = UI;\n'
    repo.write({"src/ui.tsx": KIT + ui, "src/Page.tsx": page("<Button /><UI.Panel /><UI.Own /><UI.Own />", imports)})
    assert uses(run(repo)) == [("@acme/kit", 3)]


def test_what_is_no_package_or_hides_no_defect_is_not_named(repo):
    imports = 'import A from "./gone";\nimport B from "~icons/b";\nimport { Text } from "@react-pdf/renderer";\n'
    repo.write({"src/Page.tsx": page("<A /><B /><Text />", imports)})
    assert wording.notices(run(repo)) == ["gate sees into 33% of 3 elements."]


def test_what_a_stub_leaves_unknown_on_purpose_names_no_package(repo):
    imports = 'import { Outlet } from "react-router";\nimport { Reorder } from "motion/react";\n'
    repo.write({"src/Page.tsx": page("<main><Outlet /><Reorder.Group /></main>", imports)})
    assert wording.notices(run(repo)) == ["gate sees into 33% of 3 elements."]


def test_a_commit_is_told_only_of_the_uses_that_it_adds(repo):
    repo.commit({"src/Page.tsx": page("<Card /><Card />")})
    assert (
        wording.notices(staged(repo, {"src/Page.tsx": page("<Card /><hr />"), "src/New.tsx": page("<Card />")})) == []
    )
    result = staged(repo, {"src/New.tsx": page("<Card /><Button /><Button />")})
    assert (uses(result), result.blocks) == ([("@acme/kit", 2)], False)
    assert wording.notices(result) == [
        "This adds components that gate cannot see into: @acme/kit (2 uses). Run `gate learn @acme/kit`."
    ]


def test_a_package_that_has_a_teams_stub_is_not_to_be_learned_again(repo):
    repo.commit({"src/Page.tsx": page("<Card />")})
    assert uses(run(repo, use_cache=True)) == [("@acme/kit", 1)]
    repo.commit({".gate/stubs/@acme/kit.tsx": "export const Card = (props) => <div {...props} />;"})
    assert uses(run(repo, use_cache=True)) == []
    assert wording.notices(staged(repo, {"src/Page.tsx": page("<Card /><Button />")})) == []
    assert wording.notices(run(repo))[-1] == "Unknown components are from @acme/kit (1 use)."
