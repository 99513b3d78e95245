import json
import random

import msgspec
import pytest

from gate.engine.audit import workers
from gate.engine.audit.file_audit import Auditor
from tests.support.marked import TAILWIND, run

BOTH = ("design", "a11y")
PHOTOS = [
    'export const Photo = ({ alt = "", ...rest }) => <img alt={alt} {...rest} />;',
    "export const Photo = (props) => <img {...props} />;",
    "export const Picture = (props) => <img {...props} />;",
]
PAGES = [
    'import { Photo } from "@/ui";\nexport const Page = () => <Photo />;',
    'import { Field } from "./Field";\nexport const Page = () => <label>Name <Field /></label>;',
    'import { Field } from "./Field";\nexport const Page = () => <div><Field /></div>;',
    'export const Page = () => <p className="bg-white text-brand bg-[#1e3a8a]/50 z-[70]">Text</p>;',
    'export const Page = () => <p className="bg-white text-brand">Text</p>;',
]
VERSIONS = {
    "src/ui/photo.tsx": [*PHOTOS, None],
    "src/ui/other.tsx": [*PHOTOS, None],
    "src/ui.tsx": [PHOTOS[1], None, None],
    "src/ui/index.ts": ['export * from "./photo";', 'export * from "./other";\nexport * from "./photo";', None],
    "src/Field.tsx": ["export const Field = () => <input />;", 'export const Field = () => <input title="A" />;'],
    "src/index.css": [
        TAILWIND["src/index.css"],
        '@import "tailwindcss";\n@theme { --color-brand: #ccc; --z-index-a: 70; }',
        None,
    ],
    "tsconfig.json": [json.dumps({"compilerOptions": {"paths": {"@/*": [f"./{name}/*"]}}}) for name in ("src", "lib")],
    **{f"src/Page{n}.tsx": [*PAGES, None] for n in range(3)},
}


@pytest.mark.parametrize("seed", range(4))
def test_cached_and_uncached_runs_agree_over_random_changes(repo, seed):
    chance = random.Random(seed)
    repo.stage(TAILWIND | {path: versions[0] for path, versions in VERSIONS.items()})
    seen = set()
    for _ in range(30):
        path = chance.choice(list(VERSIONS))
        content, file = chance.choice(VERSIONS[path]), repo.root / path
        if file.exists() and "Page" in path and chance.random() < 0.2:
            file.rename(repo.root / f"src/Page{chance.randrange(3)}.tsx")
        elif content or file.exists():
            repo.write({path: content})
        if chance.random() < 0.3:
            repo.stage()
        cached, fresh = (msgspec.to_builtins(run(repo, only=BOTH, use_cache=use)) for use in (True, False))
        assert cached == fresh
        seen.add(str(fresh))
    assert len(seen) > 4


def test_only_what_read_a_changed_file_is_audited_again(repo, monkeypatch):
    repo.stage({"src/ui.tsx": PHOTOS[0], "src/A.tsx": PAGES[0], "src/B.tsx": PAGES[4]})
    run(repo, use_cache=True)
    audited, audit = [], Auditor.audit
    monkeypatch.setattr(Auditor, "audit", lambda self, path: audited.append(path) or audit(self, path))
    repo.write({"src/ui.tsx": PHOTOS[1]})
    assert len(run(repo, use_cache=True).findings) == 1
    assert audited == ["src/A.tsx", "src/ui.tsx"]


def test_a_pool_gives_what_one_process_gives(repo):
    repo.stage({"src/ui.tsx": PHOTOS[1]} | {f"src/P{n}.tsx": PAGES[0] for n in range(workers.POOL_FROM)})
    expected = [finding.id for finding in run(repo).findings]
    for _ in range(2):
        assert [finding["id"] for finding in repo.report("--all", "--no-agent")["findings"]] == expected
    assert len(expected) == workers.POOL_FROM
