"""Which line is blamed, over real esbuild builds."""

import json

import pytest

from tests.support.apps import LODASH_CHART, bundle_run, places, released_app

DATA = json.dumps([f"product {number * 7919}" for number in range(4000)])


@pytest.fixture
def app(repo):
    released_app(repo, "esbuild")
    return repo


def chart(*imports, uses):
    return "\n".join([*imports, f"export default () => <p>{{{uses}}}</p>;\n"])


def test_the_package_import_is_blamed_and_not_the_import_of_its_file(app):
    sums = '// Sums.\nimport _ from "lodash";\nexport const sum = _.sum;\n'
    app.stage({"src/Chart.jsx": chart('import { sum } from "./sums";', uses="sum([1])"), "src/sums.js": sums})
    assert places(bundle_run(app)) == ["src/sums.js:2"]


def test_an_import_in_a_file_that_is_not_bundled_is_not_blamed(app):
    app.stage({"src/Chart.jsx": LODASH_CHART, "scripts/a.js": LODASH_CHART, "src/A.test.jsx": LODASH_CHART})
    assert places(bundle_run(app)) == ["src/Chart.jsx:1"]


def test_an_old_file_that_is_newly_imported(app):
    app.commit({"src/sums.js": 'import _ from "lodash";\nexport const sum = _.sum;\n'})
    app.stage({"src/Chart.jsx": chart('import "react";', 'import { sum } from "./sums";', uses="sum([1])")})
    report = bundle_run(app)
    assert places(report) == ["src/Chart.jsx:2"]
    assert "all of it src/sums.js and what it imports" in report["findings"][0]["message"]
    assert "Most grown: lodash +7" in report["findings"][0]["message"]


def test_imported_data(app):
    app.stage({"src/Chart.jsx": chart('import names from "./names.json";', uses="names"), "src/names.json": DATA})
    assert "all of it src/names.json, imported at src/Chart.jsx:1" in bundle_run(app)["findings"][0]["message"]


def test_one_cause_among_several_is_not_called_all_of_it(app):
    app.stage({"src/Chart.jsx": chart('import _ from "lodash";', uses=f"_.sum({DATA})")})
    message = bundle_run(app)["findings"][0]["message"]
    assert " KB of it lodash, imported at src/Chart.jsx:1. Most grown: src/Chart.jsx +7" in message


def test_a_file_that_grew_by_itself(app):
    app.stage({"src/Chart.jsx": chart(uses=DATA)})
    report = bundle_run(app)
    assert places(report) == ["src/Chart.jsx:1"]
    assert report["findings"][0]["message"].endswith("all of it src/Chart.jsx")


def test_growth_from_before_the_commit_is_not_what_is_blamed(app):
    app.commit({"src/Chart.jsx": LODASH_CHART})
    main = (app.root / "src/main.jsx").read_text()
    app.stage({"src/main.jsx": f'{main}import debounce from "lodash/debounce";\nwindow.later = debounce;\n'})
    report = bundle_run(app)
    assert places(report) == ["src/main.jsx:6"]
    assert "This change is +" in report["findings"][0]["message"]


def test_crlf_and_a_byte_order_mark_move_no_line(app):
    app.stage({"src/Chart.jsx": "\ufeff// Café.\r\n" + LODASH_CHART.replace("\n", "\r\n")})
    assert places(bundle_run(app)) == ["src/Chart.jsx:2"]


def test_the_work_tree_is_blamed_against_the_release(app):
    app.commit({"src/Chart.jsx": LODASH_CHART})
    assert places(bundle_run(app, "--all")) == ["src/Chart.jsx:1"]


def test_a_folder_that_gave_nothing_to_the_last_build_starts_no_other(app):
    app.commit({"server/api.js": "export {};\n"})
    app.stage({"server/api.js": 'import "lodash";\n'})
    assert bundle_run(app)["bundle"]["total_delta"] == 0
    assert bundle_run(app)["bundle"] is None
