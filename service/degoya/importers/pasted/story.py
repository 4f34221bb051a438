"""Tells plain story from a remark to the Keeper, by the shape of a sentence.

A sentence is plain story unless it has a label, a shout or a sign at its head, or speaks to whoever
runs the game. The words before a colon or a dash are a label when they are not a clause, so an
unknown label needs no entry in the vocabulary.
"""

import re
import unicodedata

from degoya.importers import limits
from degoya.importers.passages import Secrecy
from degoya.importers.pasted import words


def _any(name: str, before: str = r"(?<![\w'])") -> re.Pattern[str]:
    return re.compile(rf"{before}{words.pattern('story', name)}(?!(?<=\w)\w)", re.IGNORECASE)


_INNOCENT, _SECRET, _META, _FILLER = map(_any, ("innocent", "secret", "meta", "filler"))
_PUBLIC, _LOUD, _SIGNED, _SUBJECT = map(_any, ("public", "loud", "signed", "subject"))
_VERB, _LIKELY_VERB, _SUBORDINATE = map(_any, ("verb", "likely_verb", "subordinate"))
_WITHHOLDS, _DIRECTS = map(_any, ("withholds", "directs"))
_ORDERS = _any("orders", r"(?:^|^[^,]{1,60}, )(?:(?:then|now|please|also|затем|потом|теперь) )?")
_QUOTED = re.compile(r'“[^“”]{1,600}”|«[^«»]{1,600}»|„[^„“]{1,600}“|"[^"]{1,600}"')
_SINGLE_QUOTED = re.compile(r"(?<!\w)['‘](?:[^'‘’]|(?<=\w)['’](?=\w)){1,600}+['’](?!\w)")
_JOINT = re.compile(r":+(?!\d|//)|(?P<dash> [—–-]{1,2} |—|--)| (?:[-=]>|[→⇒=|»]|>>|//) ")
_CLAUSE_START = re.compile(r"[,;.] | [—–-]{1,2} |—|(?P<sign> (?:[-=]>|<-|[→⇒←]|//) )")
_SHOUT = re.compile(r"([A-ZА-Я][A-ZА-Я'/-]+(?: [A-ZА-Я]{2,}[A-ZА-Я'/-]*)*)(?!\w)(\W*)(.*)")
_WARNING_SIGNS = "🔒🔐🤫👁🙈⚠🕵🚫⛔❗‼📝✎✏🎲💡/;:+%!@#^=~|<>{[(\\*"
_HEAD = 80  # The longest label, in characters.


def masked(text: str) -> str:
    """Blanks out speech and innocent phrases. Every character keeps its place."""
    for quoted in (_QUOTED, _SINGLE_QUOTED):
        text = quoted.sub(lambda said: f'"{"x" * (len(said[0]) - 3)}{said[0][-2]}"', text)
    text = text.replace("’", "'").replace("ё", "е").replace("Ё", "Е")
    return _INNOCENT.sub(lambda phrase: phrase[0][0] + "x" * (len(phrase[0]) - 1), text)


def find_secret(sentence: str, listed: bool = False, prompt: bool = False) -> tuple[int, Secrecy]:
    """Returns where the sentence stops being plain story, and how sure that is.

    A `listed` sentence opens an entry of a list, which often names a thing and then describes it.
    A `prompt` speaks to a player, and so may give orders and mention the Keeper.
    """
    text = masked(sentence[: limits.TEXT])  # Players never see more of a text than this.
    if secrecy := _head(text, listed):
        return 0, secrecy
    voice = _voice(text, prompt)
    for start in _CLAUSE_START.finditer(text, 0, voice.start() + 2 if voice else len(text)):
        rest = text[start.end() : start.end() + 2 * _HEAD]
        head, colon, _ = rest.partition(": ")
        if colon and head.count(" ") < 5 and is_remark(head) and not _PUBLIC.search(head):
            return start.start(), Secrecy.DOUBTFUL
        # A thing may be named first and remarked on afterwards, as in "A glove — don't tell them".
        remark = start["sign"] or (voice and start[0] != ", ") or _is_shout(rest, known=True)
        if remark and start.start() < _HEAD and not is_clause(text[: start.start()]):
            return start.start(), Secrecy.DOUBTFUL
    return 0, Secrecy.DOUBTFUL if voice else Secrecy.PUBLIC


def points_back(sentence: str) -> bool:
    """Whether a sentence only says to withhold something else, as "Don't tell them yet." does."""
    text = masked(sentence)
    if len(text) > 60 or re.search(r"[,:;—]| that \w| is (?!for|not)|below|next|follow", text):
        return False
    telling = r"(?i)\b(?:not|don't|never|keep|hold|only|just|не|только|\w*держи\w*)\b"
    return only_marks(text) or bool(_WITHHOLDS.search(text) and re.search(telling, text))


def is_remark(head: str) -> bool:
    """Whether a few words are about the game, as "What she hides" is and a proper name is not."""
    text = masked(head[:_HEAD]).strip()
    if only_marks(text) or _WITHHOLDS.search(text) or _DIRECTS.search(text):
        return True
    if is_proper(text) and " " in text and not text.isupper():
        return bool(re.search(r"(?i)\b(?:gm|spoilers?|keeper's|notes?)\b", text))
    thing = re.match(r"(?i)an? (?!note (?:to|for)|reminder|word)", text)
    return bool(_SECRET.search(text) or (_META.search(text) and not thing)) and not is_clause(text)


def is_proper(name: str) -> bool:
    """Whether each word before the first comma has a capital, as in a proper name."""
    return all(word[0].isupper() or word in words.SMALL for word in name.partition(",")[0].split())


def names_secret(text: str) -> bool:
    """Whether the words leave no doubt that they mark a secret."""
    return bool(_SECRET.search(masked(text[:_HEAD])))


def certainty(label: str) -> Secrecy:
    return Secrecy.CERTAIN if names_secret(label) else Secrecy.DOUBTFUL


def is_public_label(text: str) -> bool:
    return bool(_PUBLIC.search(masked(text))) and not names_secret(text)


def is_aside(text: str) -> bool:
    """Whether the words in a pair of brackets are for the Keeper."""
    hint = re.search(r"Keeper|Хранител|(?i:\b(?:actually|really|planted|тайно|подброш))", text)
    return bool(hint or is_remark(text) or find_secret(text)[1])


def is_shouted_sign(text: str) -> bool:
    """Whether the capitals that open `text` are said to be written or shouted somewhere."""
    sign = re.match(r"[^a-zа-яё\n]{4,}\b(?:is |was |the |an? )?(\w+(?: \w+)?)", text)
    return bool(sign and _SIGNED.search(sign[1]) and not names_secret(text[: sign.start(1)]))


def _voice(text: str, prompt: bool) -> re.Match[str] | None:
    # A question gives nothing away, even if it asks what really happened.
    found = None if text.endswith("?") and prompt else _WITHHOLDS.search(text)
    order = None if text.endswith("?") else _ORDERS.search(text[:200])
    return found if found or prompt else _DIRECTS.search(text) or order


def _head(text: str, listed: bool) -> Secrecy:
    first = text[:1] or " "
    symbol = unicodedata.category(first) == "So" and not listed
    if symbol or first in _WARNING_SIGNS or text.startswith("-- "):
        # A remark in brackets that was left in the text has been judged already.
        closed = first in "([" and re.search(r"[)\]]", text[:_HEAD])
        return Secrecy.PUBLIC if closed else Secrecy.DOUBTFUL
    joint = _JOINT.search(text, 0, _HEAD)
    if joint and _is_label(text[: joint.start()], joint, listed):
        return certainty(text[: joint.start()])
    opening = text[:_HEAD].partition(",")[0]
    if only_marks(opening) and (names_secret(opening) or (text[-1] in ".!" and opening == text)):
        return certainty(opening)
    return certainty(text.partition(" ")[0]) if _is_shout(text, known=listed) else Secrecy.PUBLIC


def _is_label(head: str, joint: re.Match[str], listed: bool) -> bool:
    tail = joint.string[joint.end() : joint.end() + 200].lstrip()
    if '"' in head or not re.search(r"[^\W\d]", head) or is_public_label(head):
        return False
    if joint["dash"] and joint[0] in tail and not names_secret(head):
        return False  # A pair of dashes holds an insertion.
    if is_remark(head) and (names_secret(head) or not tail.startswith('"')):
        return True
    if is_clause(head) or tail.startswith('"') or is_shouted_sign(joint.string[:200]):
        return False
    if joint[0].startswith(":") and not listed:
        return True
    # A dash, or a colon in a list, often stands between a thing and its description.
    thing = re.match(r"(?i)(?:an?|not?|н[еи]) |.*,", head) or head.count(" ") > 3
    told = re.split("[,;]| (?:that|which|who|with|and) ", tail)[0]
    verb = _VERB.search(re.sub(r"^это |\b(?:од\w\w|дв[ае]|три)\b", "", told))
    opens = _SUBJECT.match(told) or not told.isascii()
    return not thing and bool(verb or (opens and _LIKELY_VERB.search(told.partition(" ")[2])))


def is_clause(head: str) -> bool:
    """Whether the words seem to have a verb of their own, and so to be no label or name."""
    if _SUBORDINATE.match(head) and "," not in head and head.count(" ") < 7:
        return False
    if _VERB.search(head):
        return True
    if _META.search(head) or _SECRET.search(head):
        return False
    return head.count(" ") > 4 or (" " in head and bool(_LIKELY_VERB.search(head)))


def only_marks(text: str) -> bool:
    """Whether `text` has nothing but words about the game, as "Spoilers ahead!" has."""
    rest, count = _SECRET.subn("", text)
    rest, more = _META.subn("", rest)
    return count + more > 0 and not re.search(r"\w\w", _FILLER.sub("", rest))


def _is_shout(text: str, known: bool) -> bool:
    """Whether `text` opens with words in capitals. With `known`, they count only if they are about
    the game, as "SECRET" is."""
    shout = _SHOUT.match(text[:200])
    if not shout:
        return False
    loud, gap, rest = shout.groups()
    if is_shouted_sign(text[:200]):
        return False
    if only_marks(loud) or (names_secret(loud) and "-" not in loud):
        return True
    if known and not (_SUBJECT.match(rest) and len(loud) > 3 and "-" not in loud):
        return False
    if _LOUD.fullmatch(loud) or _PUBLIC.search(loud) or '"' in gap:
        return False
    # An abbreviation is short, and the sentence goes on from it.
    abbreviation = len(loud) < 4 and not _SUBJECT.match(rest) and gap in (" ", "")
    return bool(rest) and not (abbreviation or (_VERB.match(rest) and not _SUBJECT.match(rest)))
