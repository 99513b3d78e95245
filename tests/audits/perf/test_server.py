import gzip
from http.client import HTTPConnection

from gate.audits.perf.server import serving


def test_gzip_the_fallback_and_nothing_outside_the_folder(tmp_path):
    site = tmp_path / "site"
    (site / "docs").mkdir(parents=True)
    for name in ("index.html", "a b.js", "docs/index.html", "about.html", ".env", "../outside.js"):
        (site / name).write_text(name)
    (site / "link.js").symlink_to(tmp_path / "outside.js")

    def get(path, accept="*/*"):
        connection = HTTPConnection(origin.removeprefix("http://"))
        connection.request("GET", path, headers={"Accept": accept, "Accept-Encoding": "gzip"})
        response = connection.getresponse()
        body = response.read()
        connection.close()
        return gzip.decompress(body).decode() if response.status == 200 else response.status

    with serving(site) as origin:
        assert origin.startswith("http://127.0.0.1:")
        assert [get(path) for path in ("/", "/a%20b.js?v=1", "/docs", "/about")] == [
            "index.html",
            "a b.js",
            "docs/index.html",
            "about.html",
        ]
        assert get("/users/7", "text/html") == "index.html"
        assert {get(path) for path in ("/missing.js", "/.env", "/%2e%2e/outside.js", "/link.js")} == {404}
