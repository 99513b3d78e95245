"""What a rendered case cannot show: props that only the running app has, and older versions."""

import json

import pytest

from tests.support.marked import check

IMPORTS = 'import { Button, Form, Image, Modal, Nav, ProgressBar, ToggleButton } from "react-bootstrap";\n'


def test_wrappers_that_forward_their_props_are_not_at_fault(repo):
    tags = ("Button", "Form.Check", "Form.Control", "Image", "Modal", "Nav.Link", "ProgressBar", "ToggleButton")
    wrappers = (f"export const W{number} = (props) => <{tag} {{...props}} />;" for number, tag in enumerate(tags))
    check(repo, IMPORTS + "\n".join(wrappers))


@pytest.mark.parametrize(("major", "mark"), [(0, ""), (1, ""), (2, "/* ! form-label */")])
def test_a_toggle_button_needs_an_id_from_version_2(repo, major, mark):
    manifest = json.dumps({"dependencies": {"react-bootstrap": f"^{major}.3.0"}})
    code = f"export const Page = () => <ToggleButton>Metric</ToggleButton>; {mark}"
    check(repo, {"package.json": manifest, "src/Page.tsx": IMPORTS + code})
