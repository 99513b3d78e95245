import pytest

from tests.support.marked import check

PIC = "(props) => React.createElement('img', props)"
USE = "\nexport const Page = () => <Pic src='a' />; /* ! img-alt */"


@pytest.mark.parametrize(
    ("library", "use"),
    [
        (f"const Pic = {PIC}; module.exports = {{ Pic }};", "const { Pic } = require('./kit');"),
        (f"exports.Pic = {PIC};", "import { Pic } from './kit';"),
        (f"exports.Other = exports.Pic = void 0; exports.Pic = {PIC};", "const Pic = require('./kit').Pic;"),
        (f"module.exports.Pic = {PIC};", "const { Pic } = require('./kit');"),
        (f"module.exports = () => null; module.exports.Pic = {PIC};", "const kit = require('./kit'), { Pic } = kit;"),
        (f"exports = module.exports = {PIC};", "import Pic from './kit';"),
        (f"exports['default'] = {PIC};", "const Pic = require('./kit').default;"),
        (f"const Pic = {PIC}; export = Pic;", "import Pic = require('./kit');"),
    ],
)
def test_commonjs_is_followed(repo, library, use):
    check(repo, {"kit.ts": f"const React = require('react');\n{library}", "Page.tsx": use + USE})


@pytest.mark.parametrize(
    ("path", "library"),
    [
        ("kit.mjs", "export const Pic = (props) => <img {...props} />;"),
        ("kit.cjs", "exports.Pic = (props) => <img {...props} />;"),
        ("kit.mts", f"import React from 'react'; export const Pic = <any>({PIC});"),
        ("kit.cts", f"import React = require('react'); export = {{ Pic: <any>({PIC}) }};"),
    ],
)
def test_every_extension_is_read_in_its_own_syntax(repo, path, library):
    check(repo, {path: library, "Page.tsx": f"import {{ Pic }} from './{path}';{USE}"})
