"""Questions, with their Complexities and Opportunities."""

import re
from dataclasses import replace

from degoya.importers.leftovers import Leftovers
from degoya.importers.mystery_body import Body
from degoya.importers.pasted import words
from degoya.importers.pasted.entries import keep_stray
from degoya.importers.pasted.wrapping import Piece


def read_questions(pieces: list[Piece], leftovers: Leftovers) -> list[Body]:
    questions: list[Body] = []
    runs = _runs([part for piece in pieces for part in _split_at_opportunities(piece)])
    for at, run in enumerate(runs):
        text = run.text
        last = questions[-1] if questions else None
        following = runs[at + 1].text if at + 1 < len(runs) else ""
        if label := words.OPPORTUNITY.match(text):
            if last and "opportunity" not in last:
                last["opportunity"] = text[label.end() :].strip()
                continue
        elif (alone := words.COMPLEXITY.fullmatch(text)) is not None:
            if last and "complexity" not in last:
                last["complexity"] = _value(alone)
                continue
        elif last and last.get("opportunity") == "" and not words.COMPLEXITY.search(text):
            last["opportunity"] = text
            continue
        elif _asks(text, following) and (question := _question(run, leftovers)):
            questions.append(question)
            continue
        keep_stray(run, leftovers)
    return questions


def _asks(text: str, following: str) -> bool:
    return bool(
        words.COMPLEXITY.search(text)
        or words.HIDDEN.sub("", text).rstrip().endswith("?")
        or words.QUESTION_LABEL.match(text)
        or words.COMPLEXITY.fullmatch(following)
        or words.OPPORTUNITY.match(following)
    )


def _value(complexity: re.Match[str]) -> str:
    return complexity[complexity.lastgroup or 0].strip()


def _question(run: Piece, leftovers: Leftovers) -> Body | None:
    text, hidden = words.HIDDEN.subn("", run.text)
    text = text.strip()
    if label := words.QUESTION_LABEL.match(text):
        text = text[label.end() :]
    question: Body = {"hidden": bool(hidden)}
    if complexity := words.COMPLEXITY.search(text):
        question["complexity"] = _value(complexity)
        before = text[: complexity.start()].rstrip(" —–-,|")
        after = text[complexity.end() :].lstrip(" —–-:")
        text = before or after
        # Players read a Question, and what trails its Complexity is often for the Keeper.
        if before and words.letters(after):
            keep_stray(Piece(run.head, [after]), leftovers)
    return question | {"text": text} if text else None


def _split_at_opportunities(piece: Piece) -> list[Piece]:
    """Part a Question from an Opportunity, and that from the next Question, within one line."""
    text = piece.text
    starts = [0, *(label.start() for label in words.OPPORTUNITY.finditer(text) if label.start())]
    parts = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        part = text[start:end].strip()
        complexity = words.OPPORTUNITY.match(part) and words.COMPLEXITY.search(part)
        cut = part.rfind(". ", 0, max(0, complexity.start() - 2)) + 1 if complexity else 0
        parts += [part[:cut], part[cut:].strip()]
    return [
        replace(piece, parts=[part], soft=piece.soft and not at)
        for at, part in enumerate(filter(None, parts))
    ]


def _runs(pieces: list[Piece]) -> list[Piece]:
    """Join the pieces of each Question and of each Opportunity."""
    runs: list[Piece] = []
    in_opportunity = closed = False
    for at, piece in enumerate(pieces):
        text = piece.text
        following = pieces[at + 1].text if at + 1 < len(pieces) else ""
        label = bool(words.OPPORTUNITY.match(text))
        next_question = in_opportunity and (
            words.COMPLEXITY.search(text)
            or words.COMPLEXITY.match(following)
            or words.OPPORTUNITY.match(following)
            or (text.endswith("?") and words.COMPLEXITY.search(following))
        )
        if runs and piece.soft and not (label or closed or next_question):
            runs[-1].add(text)
        else:
            runs.append(piece)
            in_opportunity = label
        closed = not in_opportunity and bool(words.COMPLEXITY.search(text))
    return runs
