"""Moves as they are typed in lines and kept in the log."""

import re
from collections.abc import Sequence

from thsdos.games.yes.rules import DICE, TOP, Move, Position, Score, Shake, Type, score
from thsdos.pc.refusal import Refusal

_NAMES = {
    **{kind.words: kind for kind in Type},
    **{kind.key.lower(): kind for kind in Type},
    **{f"{kind + 1}s": kind for kind in TOP},
    "sixs": Type.SIXES,
    "3 of a kind": Type.THREE_OF_A_KIND,
    "4 of a kind": Type.FOUR_OF_A_KIND,
    "house": Type.FULL_HOUSE,
    "aces": Type.ONES,
    "deuces": Type.TWOS,
    "chance": Type.FREE_SPACE,
    **dict.fromkeys(("yahtzee", "yatzy", "yacht", "five of a kind", "5 of a kind"), Type.YES),
    **{f"{size} straight": Type.SMALL_STRAIGHT for size in ("sm", "short", "low", "little")},
    **{f"{size} straight": Type.LARGE_STRAIGHT for size in ("lg", "long", "high", "big")},
}
_PLURALS = {name: kind + 1 for name, kind in _NAMES.items() if kind in TOP and len(name) > 1}
_COUNTS = {"one": 1, "two": 2, "both": 2, "pair of": 2, "three": 3, "four": 4, "five": 5}
_ALIKE = rf"\b(?:({'|'.join(_COUNTS)}|[1-5]) )?({'|'.join(_PLURALS)})\b"
_COUNTED_FACE = rf"\b({'|'.join(_COUNTS)}) ([1-6])\b"
_FILLING = r"[ ,]|none|\b(?:a|all|and|the|nothing)\b"
_ALL_FIVE = r"(?:all|everything)(?: five| 5)?(?: dice)?|(?:five|5) dice"
_SCORE = (
    r"(?:(?P<points>[0-9]{1,3}) (?:points? )?(?:for|in) )?(?P<name>.*?)"
    r"(?: (?:in )?(?:game )?(?P<game>[0-9]{1,3}))?"
)


def read_move(text: str, position: Position) -> Move:
    verb, _, rest = text.partition(" ")
    if verb == "score":
        return read_score(rest, position)
    if verb not in ("shake", "keep"):
        raise Refusal(f"'{verb}' is not a move.")
    return read_keep(rest, position)


def _plain(text: str) -> str:
    return " ".join(re.sub("['’]", "", text.lower()).split())


def read_shake(text: str) -> Shake:
    if re.search("[0-9]", text) and not re.fullmatch(_ALL_FIVE, _plain(text)):
        raise Refusal("That would shake all five. To shake fewer, name the rest, as in keep 5 5 5.")
    return Shake()


def _spelt_out(text: str, dice: Sequence[int]) -> str:
    """Three 5s and a 2 are 5552, and the 5s are as many as there are."""

    def alike(found: re.Match[str]) -> str:
        count, face = found[1], _PLURALS.get(found[2]) or int(found[2])
        many = _COUNTS.get(count) or int(count or dice.count(face) or 1)
        return f" {face}" * many

    if re.fullmatch(_ALL_FIVE, text):
        return "".join(map(str, dice))
    return re.sub(_FILLING, "", re.sub(_COUNTED_FACE, alike, re.sub(_ALIKE, alike, text)))


def read_keep(text: str, position: Position) -> Shake:
    """Faces in any order, or all five places with a dash for each die to shake."""
    marks = _spelt_out(_plain(text), position.dice)
    if not marks:
        return Shake()
    if not position.shakes:
        raise Refusal("Shake the dice first.")
    faces = [str(die) for die in position.dice]
    if len(marks) == DICE and all(mark in ("-", faces[n]) for n, mark in enumerate(marks)):
        return Shake.keeping(position.dice, [mark != "-" for mark in marks])
    for mark in marks:
        if mark not in faces:
            showing = " ".join(map(str, position.dice))
            raise Refusal(f"Name the faces to keep, from the dice showing: {showing}.")
        faces[faces.index(mark)] = ""
    return Shake.keeping(position.dice, [not face for face in faces])


def _parts_of_score(text: str) -> re.Match[str]:
    parts = re.fullmatch(_SCORE, _plain(re.sub("[-,]", " ", text)))
    assert parts, "any text will do for the name"
    return parts


def is_a_score(text: str) -> bool:
    """With no `score` in front. A bare yes or letter may be meant as an answer, so it is not."""
    parts = _parts_of_score(text)
    name = parts["name"]
    return name in _NAMES and (bool(parts["points"]) or len(name) > 1 and name != "yes")


def read_score(text: str, position: Position) -> Score:
    """With no game named, it is the first that has the space free."""
    points, name, number = _parts_of_score(text).groups()
    kind = _type_named(name)
    if points and position.shakes and int(points) != (made := score(kind, position.dice)):
        raise Refusal(f"These dice score {made} for {kind.words}, not {points}.")
    if not number:
        free = (game for game, column in enumerate(position.sheet) if column[kind] is None)
        if (game := next(free, None)) is None:
            raise Refusal(f"No space is free for {kind.words}.")
        return Score(game, kind)
    if not 1 <= int(number) <= position.games:
        raise Refusal(f"There is no game {number}: this sheet has {position.games}.")
    return Score(int(number) - 1, kind)


def _type_named(name: str) -> Type:
    if name in _NAMES:
        return _NAMES[name]
    meant = [kind for kind in Type if len(name) > 1 and kind.words.startswith(name)]
    if len(meant) != 1:
        raise Refusal(f"Name one type: {', '.join(kind.words for kind in meant or Type)}.")
    return meant[0]


def by_faces(move: Move) -> str:
    """Which of two dice alike was kept makes no difference to the game."""
    faces = sorted(filter(None, move.kept)) if isinstance(move, Shake) else []
    return "keep " + " ".join(map(str, faces)) if faces else str(move)
