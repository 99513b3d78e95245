import pytest

from gate.audits.bundle.judge.sizes import compare
from gate.audits.bundle.measure.file_names import without_hash
from gate.audits.bundle.measurement import Chunk, Measurement


def remarks(old, new):
    sizes = compare(".", Measurement(bundler="Vite", chunks=old), Measurement(bundler="Vite", chunks=new), [])
    return {chunk.name: (chunk.before, chunk.remark) for chunk in sizes.chunks}


def test_new_and_grown_chunks_are_those_over_a_kilobyte_and_a_tenth():
    old = [Chunk(name=name, size=size) for name, size in {"a": 20_000, "b": 20_000, "c": 100, "gone": 5000}.items()]
    new = [Chunk(name=name, size=size) for name, size in {"a": 22_001, "b": 22_000, "c": 900, "d": 5000}.items()]
    assert {name: remark for name, (_, remark) in remarks(old, new).items() if remark} == {
        "a": "grown",
        "d": "new",
        "gone": "removed",
    }


def test_chunks_are_followed_by_their_sources():
    old = [Chunk(name="old", size=9000, files={"x": 8000}), Chunk(name="main", size=9000, packages={"p": 6000})]
    new = [Chunk(name="new", size=9100, files={"x": 8000}), Chunk(name="main", size=3000)]
    new += [Chunk(name="lazy", size=6000, packages={"p": 6000}), Chunk(size=7000), Chunk(size=7000)]
    assert remarks(old, new) == {
        "new": (9000, ""),
        "main": (9000, ""),
        "lazy": (0, "split off"),
        "(shared chunks)": (0, ""),
    }


@pytest.mark.parametrize(
    ("name", "stable"),
    [
        ("assets/index-Bq-9_x2A.js", "assets/index.js"),
        ("main.8f3a2c1d9e0b7a6f5c4d.js", "main.js"),
        ("static/js/2.a1b2c3d4.chunk.js", "static/js/2.chunk.js"),
        ("chunk-7QX2ZK4M.css", "chunk.css"),
        ("user-settings.js", "user-settings.js"),
        ("8f3a2c1d9e0b7a6f.js", ""),
    ],
)
def test_a_name_without_its_hash(name, stable):
    assert without_hash(name) == stable
