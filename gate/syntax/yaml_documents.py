"""Reads the YAML that package managers write."""

from typing import Any


def last_yaml_document(text: str) -> Any:
    """With every value left a string, so that version 1.10 is not 1.1. None if it is empty or not YAML."""
    if not text:
        return None
    import yaml

    try:
        return [None, *yaml.load_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))][-1]
    except yaml.YAMLError:
        return None
