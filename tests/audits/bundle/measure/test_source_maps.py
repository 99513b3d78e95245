import json

from gate.audits.bundle.measure.source_maps import bytes_by_source, split_comment


def counted(tmp_path, code, source_map):
    (tmp_path / "other name.map").write_text(json.dumps(source_map))
    text, address = split_comment(f"{code}\n//# sourceMappingURL=other%20name.map\n".encode())
    assert text == code.encode()
    return bytes_by_source(tmp_path / "a.js", text, address)


def test_columns_are_utf16_and_sizes_are_bytes(tmp_path):
    source_map = {"sources": ["a", "b"], "mappings": "AAAA,GCAA;EDAA"}
    assert counted(tmp_path, "é😀bb\n  aaa", source_map) == {"a": 6 + 3, "b": 2}


def test_sections(tmp_path):
    sections = [
        {"offset": {"line": 0, "column": at}, "map": {"sources": [s], "mappings": "AAAA"}}
        for at, s in [(1, "a"), (4, "b")]
    ]
    assert counted(tmp_path, "(aaabb", {"sections": sections}) == {"a": 3, "b": 2}


def test_a_damaged_map_names_no_source(tmp_path):
    assert counted(tmp_path, "code", {"sources": [], "mappings": "AAAA,!"}) == {}
