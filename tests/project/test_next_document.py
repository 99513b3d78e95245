import pytest

from tests.support.marked import places, run, staged

DOCUMENT = {
    "web/pages/_document.tsx": """import { Head, Html, Main } from "next/document";
    export default () => <Html><Head /><body><Main /></body></Html>;"""
}
I18N = 'export default { i18n: { locales: ["fr"], defaultLocale: "fr" } };'


@pytest.mark.parametrize(
    ("files", "lacks_lang"),
    [
        ({}, True),
        ({"web/next.config.js": "module.exports = { reactStrictMode: true };"}, True),
        ({"other/next.config.mjs": I18N}, True),
        ({"web/next.config.mjs": I18N}, False),
        ({"web/next.config.js": 'const { i18n } = require("./locales"); module.exports = { i18n };'}, False),
        ({"web/next.config.js": 'module.exports = require("next-translate-plugin")({});'}, False),
        ({"web/next.config.js": 'const all = {}; all.i18n = { defaultLocale: "fr" }; module.exports = all;'}, False),
        ({"web/next.config.js": 'exports.i18n = { defaultLocale: "fr" };'}, False),
        ({"web/next.config.ts": "export default async () => load();"}, False),
    ],
)
def test_html_gets_its_language_from_the_i18n_setting(repo, files, lacks_lang):
    repo.write(DOCUMENT | files)
    assert places(run(repo)) == ["web/pages/_document.tsx:2 html-lang"] * lacks_lang


def test_removing_the_setting_is_blamed(repo):
    repo.commit(DOCUMENT | {"web/next.config.mjs": I18N})
    (finding,) = staged(repo, {"web/next.config.mjs": "export default {};"}).findings
    assert (finding.rule, finding.cause) == ("html-lang", "web/next.config.mjs")
