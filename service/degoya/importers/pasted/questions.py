"""Reads Questions with their Complexities and Opportunities, and tells which are hidden."""

import re
from dataclasses import dataclass, field, replace

from degoya.game.phrase import Phrase
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.mystery_body import Body
from degoya.importers.passages import Secrecy
from degoya.importers.pasted import story, words
from degoya.importers.pasted.layout import Line
from degoya.importers.pasted.secrecy import divide, sentences
from degoya.importers.pasted.sections import Section
from degoya.importers.pasted.tokens import BRACKETED, Token, joined

_NUMBER_AFTER = re.compile(r"(?<=\?) (?:[(\[](\d{1,2})[)\]]|(?:[—–-] )?(\d{1,2})\.?)$")
# A Question may have a label or brackets before it, and any words after its question mark.
_ASKED = re.compile(r"(?:([^?“«\"]{1,80}:) (?=[A-ZА-ЯЁ]))?(.*\?[\"'”’»!]*|.*)(.*)", re.DOTALL)
_POINTS_AHEAD = re.compile(r"next|following|below|these|:$|следующ|ниже|эти\b", re.IGNORECASE)


@dataclass
class _Question:
    hidden: Secrecy
    line: int = 0
    text: str = ""
    complexity: str | None = None
    opportunity: list[Token] = field(default_factory=list)


def read_questions(section: Section, least: Secrecy, leftovers: Leftovers) -> list[Body]:
    reader = _Reader(Secrecy.CERTAIN if section.hidden else least, leftovers)
    runs = _runs(sentences(section.tokens))
    for at, run in enumerate(runs):
        reader.read(run, [each[0] for each in runs[at + 1 : at + 4]])
    return [
        vars(each) | {"opportunity": divide(each.opportunity, listed=True, prompt=True)["text"]}
        for each in reader.questions
    ]


def _hide(secrecy: Secrecy, *questions: _Question) -> None:
    for question in questions:
        question.hidden = max(question.hidden, secrecy)


class _Reader:
    """Takes one run of sentences at a time: a Question, an Opportunity, a mark or a remark."""

    def __init__(self, least: Secrecy, leftovers: Leftovers) -> None:
        self.questions: list[_Question] = []
        self._leftovers = leftovers
        # `_last` is the Question just read, and `_next` collects marks for the one to come. `_rest`
        # has the marks that hold for all later Questions.
        self._last = _Question(least, complexity="")
        self._next, self._rest = _Question(least), _Question(least)
        self._in_note = False

    def read(self, run: list[Token], following: list[Token]) -> None:
        token, last = run[0], self._last
        ahead = [each for each in following if each.kind not in ("mark", "aside")]
        said = " ".join(each.text for each in run).strip()
        status = token.kind == "secret" or re.match("(?i)(status|статус): ", said)
        value = said.rpartition(": ")[2]
        if token.kind == "complexity":
            leads = not token.inline and following and following[0].inline
            self._complexity(token, bool(leads and said.isdigit() and "?" in following[0].text))
        elif token.kind == "mark" or (token.kind == "secret" and not said):
            self._mark(token, ahead[0] if ahead else None)
        elif token.kind == "opportunity" and last.text and not last.opportunity:
            first = Token("text", token.text, Line(token.line.number, token.text))
            last.opportunity, self._in_note = [first, *run[1:]], False
        elif said.isdigit() and last.complexity is None:
            last.complexity = said
        elif status and (words.YES.match(value) or words.SECRECY_MARK.fullmatch(value)):
            _hide(Secrecy.CERTAIN, last)
            self._leftovers.note(said if " " in value else "")
        elif self._asks(token, said, ahead):
            self._ask(token, said)
        elif words.letters(joined(run)) and not (status and words.NO.fullmatch(value)):
            self._remark(token, joined(run), said or token.whole)

    def _complexity(self, token: Token, leads: bool) -> None:
        question = self._next if leads else self._last
        if question.complexity is not None:
            self._note(token, token.whole)
            return
        question.complexity = token.text
        remarks = [each.strip() for each in re.split("[,;/—–]", token.label.strip("()[]."))]
        if token.hidden and any(map(words.SECRECY_MARK.fullmatch, remarks)) and len(remarks) == 2:
            _hide(Secrecy.CERTAIN, question)
        elif token.hidden:
            _hide(Secrecy.DOUBTFUL, question)
            self._leftovers.note(token.whole)

    def _mark(self, token: Token, after: Token | None) -> None:
        """A mark on a line of its own, between two Questions, may be meant for either."""
        known = words.SECRECY_MARK.fullmatch(token.label.strip("()[]{}#.:—– "))
        sure = Secrecy.CERTAIN if known else Secrecy.DOUBTFUL
        self._leftovers.note("" if known else token.label)
        if after is None or after.kind not in ("text", "questions"):
            _hide(sure, self._last)
        elif after.inline and not (token.inline and self._last.text):
            _hide(sure, self._next)
        elif (token.runs_on and not after.inline) or after.line.gap > token.line.gap:
            _hide(sure, self._last)
        elif token.kind == "secret" or token.line.gap or not self._last.text:
            _hide(sure, self._next, self._rest)
        else:
            _hide(Secrecy.DOUBTFUL, self._last, self._next)

    def _asks(self, token: Token, said: str, ahead: list[Token]) -> bool:
        if token.kind not in ("text", "questions", "secret", "doubt"):
            return False
        closer = ahead[0].kind if ahead else ""
        leads = len(ahead) > 1 and not ahead[0].inline and ahead[1].inline and "?" in ahead[1].text
        if closer == "complexity" and not leads:
            return "?" in said or self._last.complexity is not None
        if token.kind == "questions" or _NUMBER_AFTER.search(said):
            return True
        if closer == "opportunity" and (self._last.opportunity or not self._last.text):
            return True
        if token.kind != "text" or self._in_note:
            marked = words.SECRECY_MARK.fullmatch(token.label.rstrip(":—– "))
            return bool(marked) and said.endswith("?")
        waited = self._next.complexity is not None or self._next.hidden
        return said.endswith("?") and bool(waited or not token.inline)

    def _ask(self, token: Token, said: str) -> None:
        question, said = self._next, said.strip(" —–-,|/")
        if number := _NUMBER_AFTER.search(said):
            said, question.complexity = said[: number.start()], number[1] or number[2]
        _, label, question.text, after, *_ = _ASKED.split(said, maxsplit=1)
        question.line, remark = token.line.number, f"{label or ''} {after}".strip()
        self._leftovers.note(remark if words.letters(remark) else "")
        told = sentences([Token("text", question.text, token.line)])
        secret = any(story.find_secret(each.text, prompt=True)[1] for each in told)
        noted = token.kind == "doubt" or (self._in_note and token.inline)
        if token.hidden or token.kind == "secret":
            _hide(Secrecy.CERTAIN, question)
        elif secret or noted or words.letters(remark):
            _hide(Secrecy.DOUBTFUL, question)
        # In mid-line, a label may have been a heading over all the Questions that follow.
        if token.inline and (token.kind == "secret" or label):
            _hide(Secrecy.DOUBTFUL, self._rest)
        if question.text:
            self.questions.append(question)
            self._last = question
        self._next, self._in_note = replace(self._rest, opportunity=[]), False

    def _remark(self, token: Token, text: str, said: str) -> None:
        """Text that is no Question goes to the notes, but may say that one is held back."""
        private = token.kind != "text" or bool(story.find_secret(text[:200])[1])
        self._leftovers.note(text) if private else self._note(token, text)
        held_back = words.HELD_BACK.search(said)
        bracketed = text[0] == "(" and not (story.names_secret(text) or re.search("[:.]", text))
        heads = token.kind == "text" and not (token.inline or bracketed) and words.name_like(text)
        first = not self._last.text
        if (heads and not first) or (held_back and (first or _POINTS_AHEAD.search(said))):
            _hide(Secrecy.DOUBTFUL, self._rest, self._next)
        elif held_back or bracketed:
            _hide(Secrecy.DOUBTFUL, self._last, *([self._next] if token.line.gap else []))
        self._in_note = token.kind != "aside"

    def _note(self, token: Token, text: str) -> None:
        warning = Phrase("import-stray-text", line=token.line.number, text=excerpt(text))
        self._leftovers.keep(warning, text)


def _runs(tokens: list[Token]) -> list[list[Token]]:
    """Groups the sentences of each paragraph, but parts a Question from the text before it."""
    asks = [False] * len(tokens)
    for at in reversed(range(len(tokens) - 1)):
        after, question = tokens[at + 1], tokens[at].text.endswith("?")
        closed = after.kind in ("complexity", "mark", "opportunity")
        closed |= asks[at + 1] and after.inline
        asks[at] = (question and closed) or (after.kind == "complexity" and after.inline)
    runs: list[list[Token]] = []
    for at, token in enumerate(tokens):
        first = runs[-1][0] if runs else token
        if not runs or token.kind != "text" or first.kind in BRACKETED or token.text.isdigit():
            joins = False
        elif not runs[-1][-1].text:  # The run is a label, with its text on the next line.
            joins = not ("?" in token.text and words.SECRECY_MARK.fullmatch(first.label[:-1]))
        else:
            plain = first.kind in ("text", "questions") and not first.inline
            own = asks[at - 1] or (plain and not words.HELD_BACK.search(first.text))
            heading = token.soft and words.name_like(token.text)
            joins = token.runs_on and (own if asks[at] else not heading)
        if joins:
            runs[-1].append(token)
        else:
            runs.append([token])
    return runs
