"""Keeps source text, file names and Claude's words from acting on whatever shows them."""

import re

# Controls, the marks that reorder or break a line, and the halves of undecodable names.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = re.compile(r"[\\`*_~\[\]<>&|$]|^[-+#=]|(?<=\d)[.)](?= )")
CODE_SPAN = re.compile(r"`([^`\n]+)`")


def visible(text: str) -> str:
    """Text with its control characters spelled out, such as `\\x1b`. Line feeds and tabs stay."""
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def plain(text: str) -> str:
    """Text that cannot move a terminal's cursor or issue a command to a CI runner."""
    text = re.sub(r"##(?=(vso)?\[)", "## ", visible(text))
    return re.sub(r"^([^\S\n]*):(?=:)", r"\1: ", text, flags=re.MULTILINE)


def one_line(text: str) -> str:
    return plain(text).replace("\n", "\\n").replace("\t", " ")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def json_text(value: object) -> str:
    """JSON that holds the exact text, and is still harmless in a terminal or a CI log."""
    import json

    return re.sub(r"##(?=(vso)?\[)", r"#\\u0023", json.dumps(value, indent=2)) + "\n"


def html_text(text: str) -> str:
    from html import escape

    return escape(visible(text))


def unlinked(text: str) -> str:
    """For a field that a code host may show as Markdown: no link or image can form in it."""
    return re.sub(r"\](?=\(|:\s*\S+:)", "] ", text)


def markdown(text: str) -> str:
    """One line of Markdown that shows as this text, with nothing but its `code` formatted."""
    parts = CODE_SPAN.split(" ".join(plain(text).split()))
    escaped = (_MARKUP.sub(lambda match: f"&#{ord(match[0])};", part) for part in parts)
    # A zero-width space keeps an address from becoming a link.
    unlinkable = (re.sub(r"(?i)(?<=:)(?=//)|(?<=www)(?=\.)|(?<=\S)(?=@)", "&#8203;", part) for part in escaped)
    return "".join(f"<code>{part}</code>" if number % 2 else part for number, part in enumerate(unlinkable))
