"""The App Router under webpack, whose real build is too slow to repeat beside Turbopack's."""

from gate.audits.bundle.measure.bundlers.nextjs import page_files


def test_a_page_loads_its_own_segments_and_not_those_of_other_routes():
    def module(*files):
        return {"chunks": [part for file in files for part in ("123", f"static/chunks/{file}.js")]}

    references = {
        "entryCSSFiles": {
            "/x/app/layout": [{"path": "all.css"}],
            "/x/app/page": ["home.css"],
            "/x/app/[id]/page": ["id.css"],
        },
        "clientModules": {
            "Nav": module("nav-1a", "app/layout-2b"),
            "Home": module("home-3c", "app/page-4d"),
            "Item": module("item-5e", "app/%5Bid%5D/page-6f"),
        },
    }
    loaded = [file.removeprefix("static/chunks/") for file in page_files("/[id]/page", references)]
    assert loaded == ["all.css", "id.css", "nav-1a.js", "app/layout-2b.js", "item-5e.js", "app/[id]/page-6f.js"]
