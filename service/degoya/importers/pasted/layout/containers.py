"""Collects lines from a stream of tags and text, and sets aside whatever is in a container."""

import re
from collections.abc import Sequence
from html.parser import HTMLParser

from degoya.importers.passages import Secrecy
from degoya.importers.pasted import story, words
from degoya.importers.pasted.layout.lines import GLYPH, Line, check_count, check_markup

DEEPEST = 40
_BLOCKS = {"p", "li", "ul", "ol", "blockquote", "table", "thead", "tbody", "tr", "hr", "br"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_PLAIN = _BLOCKS | {"td", "th", "a", "b", "strong", "i", "em", "u", "span", "sup", "code"}
_PLAIN_ATTRIBUTES = {"href", "id", "start", "align", "lang", "dir", "colspan", "rowspan"}
_PUBLIC_NAME = re.compile(r"(?i)quote|cite|description|public|players?|boxed|цитата|игрокам")
# Chats, wikis and forums hide text between these marks, of which CommonMark knows nothing.
_CLOSERS = {"||": "||", ">!": "!<", "%%": "%%", "<!--": "-->", "/*": "*/"}
_PAIRED = re.compile(r"(\|\||>!|!<|%%|<!--|-->|/\*|\*/|[\[<]/?[^\W\d]+(?:=[^\[\]<>]{0,80})?[\]>])")


class Collector(HTMLParser):
    """Builds `lines`, and one of the `asides` for each container. Both are numbered by row."""

    def __init__(self, rows: Sequence[str], open_boxes: bool) -> None:
        """With `open_boxes`, only a container that is surely secret is set aside."""
        super().__init__()
        self.lines: list[Line] = []
        self.asides: list[Line] = []
        self.line = Line(0, "")
        self.bullet = ""  # The marker of a list's item, until its first words come.
        self.rows, self._open_boxes = rows, open_boxes
        self._closed = {name.lower() for name in re.findall(r"[\[<]/(\w+)", "\n".join(rows))}
        self._lasting = (self._closed | {"%%", "-->"}) - _PLAIN
        self._open: list[tuple[str, Secrecy]] = []  # Each open tag, and the secrecy inside it.
        # The words of the current line, in one cell unless the line is a table's row.
        self._cells: list[list[str]] = [[]]
        self._bold_opens = False  # No words came before the bold text that is open.
        self._hidden: list[str] = []  # The words of the last aside, while it is open.

    def secrecy_of(self, name: str, title: str = "") -> Secrecy:
        """A container is secret unless its name or its title is known to be public."""
        if story.names_secret(f"{name} {title}") or words.SECRECY_MARK.fullmatch(name):
            return Secrecy.CERTAIN
        terms = (words.term(name), words.term(words.label_of(title)))
        known = any(term and term.kind in ("intro", "scene") for term in terms)
        public = known or _PUBLIC_NAME.fullmatch(name) or self._open_boxes
        return Secrecy.PUBLIC if public else Secrecy.DOUBTFUL

    def enter(self, tag: str, secrecy: Secrecy = Secrecy.PUBLIC) -> None:
        check_markup(len(self._open) > 2 * DEEPEST)
        if tag in _BLOCKS:
            self.end_line(self.line.number)
        if tag in ("td", "th"):
            self._cells.append([])
        elif tag in ("b", "strong"):
            self._bold_opens = not re.search(r"[^\W\d]{2}", "".join(self._cells[-1][:5]))
        elif re.fullmatch(r"h\d", tag):
            self.line.level = int(tag[1])
        if tag not in ("br", "hr"):
            self._open.append((tag, max(secrecy, self._secrecy)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said = " ".join(value or name for name, value in attrs if name not in _PLAIN_ATTRIBUTES)
        if tag not in _PLAIN and tag not in self._closed:
            # Words in angle brackets look like a tag, and must not be lost as one.
            self.handle_comment(self.get_starttag_text() or "", Secrecy.DOUBTFUL)
            if attrs and tag not in ("div", "section", "details", "aside"):
                return
        # A bare wrapper that opens with a heading only groups a section.
        nearby = "".join(row[:200] for row in self.rows[self.line.number : self.line.number + 3])
        groups = tag in ("div", "section", "article") and re.search(rf"<{tag}>\s*(<h\d|#)", nearby)
        plain = (tag in _PLAIN or groups) and not said
        self.enter(tag, Secrecy.PUBLIC if plain else self.secrecy_of(said or tag))
        self.line.gap |= tag in ("p", "hr")
        self.bullet = "- " if tag == "li" else self.bullet

    def handle_endtag(self, tag: str) -> None:
        if tag in ("b", "strong") and self._bold_opens:
            self.line.bold, self._bold_opens = "".join(self._cells[-1]).strip(), False
        tags = [name for name, _ in self._open]
        if tag in tags:
            at = len(tags) - 1 - tags[::-1].index(tag)
            # A comment may outlast the paragraph that it opens in, but a chat's spoiler may not.
            inner = self._open[at + 1 :] if tag in _PLAIN else []
            self._leave(at, [each for each in inner if each[0] in self._lasting])
        if tag in _BLOCKS:
            self.end_line(self.line.number)

    def handle_comment(self, data: str, secrecy: Secrecy = Secrecy.CERTAIN) -> None:
        self.enter("comment", secrecy)
        self._write(data)
        self._leave(len(self._open) - 1, [])

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def handle_data(self, data: str) -> None:
        for at, row in enumerate(data.split("\n")):
            if at:
                self.end_line(self.line.number + 1)
            for index, part in enumerate(_PAIRED.split(row)):
                if not (index % 2 and self._toggles(part)):
                    self._write(part)

    def _toggles(self, mark: str) -> bool:
        """Opens or closes a container, if `mark` is one of a pair."""
        name = mark.strip("[]<>/").partition("=")[0].lower()
        if any(tag in (mark, name) for tag, _ in self._open):
            self.handle_endtag(name if name.isalpha() else mark)
        elif mark in _CLOSERS:
            self.enter(_CLOSERS[mark], Secrecy.CERTAIN)
        elif name in self._closed and mark[1] != "/":
            self.enter(name, Secrecy.PUBLIC if name in _PLAIN else self.secrecy_of(name))
        else:
            return False
        return True

    @property
    def _secrecy(self) -> Secrecy:
        return self._open[-1][1] if self._open else Secrecy.PUBLIC

    def _write(self, text: str) -> None:
        bullet, self.bullet = (self.bullet, "") if text.strip() else ("", self.bullet)
        if not self._secrecy:
            self._cells[-1] += filter(None, [bullet, text])
        elif self._hidden:
            self._hidden += [bullet, text]
        elif text.strip():
            line, alone = self.line, not "".join(self._cells[-1][:5]).strip()
            aside = Line(line.number, "", bullet.strip(), secrecy=self._secrecy)
            aside.gap, aside.level = alone and not bullet, line.level * alone
            self.asides.append(aside)
            self._hidden.append(text)
            check_count(self.asides)

    def _leave(self, depth: int, kept: list[tuple[str, Secrecy]]) -> None:
        self._open[depth:] = kept
        if self._hidden and not self._secrecy:
            rows = "".join(self._hidden).split("\n")
            self.asides[-1].text = "\n".join(filter(None, map(str.strip, rows)))
            self._hidden = []

    def end_line(self, following: int) -> None:
        """Ends the line, and starts one in the row `following`."""
        line, (text, *cells) = self.line, ("".join(each) for each in self._cells)
        # Markdown parses any text right below a table as a row of one cell, so only a row of
        # several cells counts as the table's.
        if len(cells) > 1 and re.search("[|<]", self.rows[line.number]):
            line.cells = tuple(" ".join(cell.split()) for cell in cells)
        line.text = f"| {' | '.join(line.cells)} |" if line.cells else "".join([text, *cells])
        if written := bool(line.text.strip()):
            self.lines.append(line)
            check_count(self.lines)
        self._hidden += ["\n"] if self._hidden else []
        following = min(following, len(self.rows) - 1)
        self.line, self._cells = Line(following, "", gap=line.gap and not written), [[]]
        # Markdown continues a quotation into any text right below it. End the quotation if a new
        # part of the mystery begins there.
        if following != line.number and any(tag == "blockquote" for tag, _ in self._open):
            row = self.rows[following]
            if words.heading_kind(row) or words.KEY_NAME.match(row) or re.match(GLYPH, row):
                self._leave(0, [])

    def close(self) -> None:
        super().close()
        self._leave(0, [])
        self.end_line(0)
