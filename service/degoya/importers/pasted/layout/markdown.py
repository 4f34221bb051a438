"""Parses Markdown, with its HTML and its front matter, and feeds the result to a `Collector`."""

import re
from collections.abc import Sequence
from contextlib import suppress

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from degoya.importers import limits
from degoya.importers.passages import Secrecy
from degoya.importers.pasted import words
from degoya.importers.pasted.layout.containers import DEEPEST, Collector
from degoya.importers.pasted.layout.lines import check_markup

# The parser has no plugin for a wiki's links, a heading's id, or a callout of any name.
_LINK = re.compile(r"(?<!!)\[\[(?:[^\[\]|]*+\|)?([^\[\]|#]++)[^\[\]|]*+\]\]| ?\{#[\w-]+\}")
_CALLOUT = re.compile(r"\[!([^\]]{1,40})\][+-]?|!(?!\[)")


def read_markdown(rows: Sequence[str], into: Collector) -> str:
    """Returns the front matter, which is no part of the text."""
    source, front_matter, width, skipping = "\n".join(rows), "", 0, False
    tokens = _parse(source)
    for at, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.map and token.type != "inline" and token.tag not in ("td", "th"):
            into.end_line(start)
        if token.type == "tr_open":
            cells = rows[start].strip().strip("|").count("|")
            width = cells if tokens[at - 1].tag == "thead" else width
            # The parser drops any cells beyond the header's number, and the bars of a ||spoiler||
            # make such cells. Keep that row as a likely secret, so that its text is not lost.
            if skipping := cells > width:
                into.handle_comment(rows[start], Secrecy.DOUBTFUL)
        skipping &= token.type != "tr_close"
        if token.type == "front_matter":
            front_matter = token.content
        elif not skipping:
            _block(token, tokens[at + 1 : at + 3], rows[start:end], into)
    into.close()
    return front_matter


def title_in(front_matter: str) -> str:
    with suppress(yaml.YAMLError, RecursionError):
        fields = yaml.load(front_matter[: limits.TEXT], yaml.BaseLoader)
        names = {k.lower(): v for k, v in fields.items()} if isinstance(fields, dict) else {}
        titles = (names.get(name) for name in ("title", "название", "name"))
        return next((title for title in titles if isinstance(title, str)), "")
    return ""


def _parse(source: str) -> list[Token]:
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST, "inline_definitions": True})
    parser.enable(["table", "strikethrough"]).use(admon_plugin)
    parser.use(container_plugin, "box", validate=lambda *_: True)
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    if re.match(r"--- *\n[\w -]+:", source):
        parser.use(front_matter_plugin)
    # Plain text is often indented, so an indent makes a code block only among # headings.
    if not re.search(r"(?m)^#+ ", source):
        parser.disable("code")
    # The parser may search the rest of a paragraph for the end of each of these marks.
    paragraphs = [(len(re.findall(r"[<&\[`]", text)), len(text)) for text in source.split("\n\n")]
    check_markup(sum(marks * length for marks, length in paragraphs) > limits.MARKUP_WORK)
    check_markup(len(re.findall(r"[<>&\[\]`*_~\\|!]|:::", source)) > limits.MARKS)
    tokens = parser.parse(source)
    # Refuse deep nesting, since the parser would silently drop text below that depth.
    check_markup(any(token.level >= DEEPEST - 2 for token in tokens))
    return tokens


def _block(token: Token, following: list[Token], rows: Sequence[str], into: Collector) -> None:
    kind, tag = token.type, token.tag or "footnote"
    if kind == "inline":
        for child in token.children or []:
            _inline(child, into)
    elif kind == "html_block":
        into.feed(token.content)
    elif kind in ("fence", "code_block", "definition"):
        labelled = kind == "code_block" and words.term(words.label_of(token.content.strip()))
        into.enter(kind, Secrecy.PUBLIC if labelled else into.secrecy_of(token.info))
        into.line.number += kind == "fence" and bool(token.content)
        into.handle_data(f"{token.info}\n" * (" " in token.info) + (token.content or rows[0]))
        into.handle_endtag(kind)
    elif token.nesting < 0:
        into.handle_endtag(tag)
    elif tag == "blockquote" and (callout := _CALLOUT.match(following[-1].content)):
        title = following[-1].content[callout.end() :].partition("\n")[0].strip()
        into.enter(tag, into.secrecy_of(callout[1] or "spoiler", title))
        for first in (following[-1].children or [])[:1]:
            first.content = first.content.removeprefix(callout[0])
    elif kind in ("container_box_open", "admonition_open", "footnote_reference_open"):
        name, _, title = token.info.strip(" {.}").partition(" ")
        into.enter(tag, into.secrecy_of(name, title.strip('"')))
        into.handle_data(f"{title}\n" if title and kind == "container_box_open" else "")
    else:
        nested = tag == "blockquote" and re.match(r"\s*> ?>", rows[0])
        into.enter(tag, into.secrecy_of("nested") if nested else Secrecy.PUBLIC)
        into.bullet = f"{token.info}{token.markup} " if tag == "li" else into.bullet
        # A line of dashes below a sentence, or below several lines, is only a rule.
        if token.markup in ("=", "-") and kind == "heading_open":
            into.line.level *= len(rows) == 2 and not words.finished(rows[0].strip())


def _inline(token: Token, into: Collector) -> None:
    if token.type == "html_inline":
        into.feed(token.content)
    elif token.nesting > 0:
        into.enter(token.tag, Secrecy.CERTAIN if token.tag == "s" else Secrecy.PUBLIC)
    elif token.nesting < 0:
        into.handle_endtag(token.tag)
    elif token.type == "image" or (token.tag == "code" and token.content.count(" ") > 2):
        into.handle_comment(token.content, Secrecy.DOUBTFUL)
    else:
        into.handle_data("\n" if token.tag == "br" else _LINK.sub(r"\1", token.content))
    if title := token.attrs.get("title"):
        into.handle_comment(str(title), Secrecy.DOUBTFUL)
