"""Keeps people's text as text in Markdown, Discord's included."""

import re

_MARKUP = re.compile(r"[\\`*_~|\[\]<>&]|:(?=//)|^[ \t]*(?:[-+=#]|\d+[.)])", re.MULTILINE)


def escape(text: str) -> str:
    escaped = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    # A backslash does not stop a mention; a zero-width space does.
    return escaped.replace("@", "@\u200b")
