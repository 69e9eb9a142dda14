"""Moves as they are typed in lines and kept in the log."""

import re

from thsdos.games.yes.rules import DICE, TOP, Move, Position, Score, Shake, Type
from thsdos.pc.refusal import Refusal

_NAMES = {
    **{kind.words: kind for kind in Type},
    **{kind.key.lower(): kind for kind in Type},
    **{f"{kind + 1}s": kind for kind in TOP},
    "sixs": Type.SIXES,
    "3 of a kind": Type.THREE_OF_A_KIND,
    "4 of a kind": Type.FOUR_OF_A_KIND,
    "house": Type.FULL_HOUSE,
}


def read_move(text: str, position: Position) -> Move:
    verb, _, rest = text.partition(" ")
    if verb == "score":
        return read_score(rest, position)
    if verb not in ("shake", "keep"):
        raise Refusal(f"'{verb}' is not a move.")
    return read_keep(rest, position)


def read_keep(text: str, position: Position) -> Shake:
    """Faces in any order, or all five places with a dash for each die to shake."""
    marks = list(re.sub(r"[ ,]|none", "", text.lower()))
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


def read_score(text: str, position: Position) -> Score:
    """With no game named, it is the first that has the space free."""
    plain = " ".join(re.sub("['’]", "", text.lower()).replace("-", " ").split())
    numbered = re.fullmatch(r"(.+?) (?:in )?(?:game )?([0-9]{1,3})", plain)
    kind = _type_named(numbered[1] if numbered else plain)
    if not numbered:
        free = (game for game, column in enumerate(position.sheet) if column[kind] is None)
        if (game := next(free, None)) is None:
            raise Refusal(f"No space is free for {kind.words}.")
        return Score(game, kind)
    if not 1 <= int(numbered[2]) <= position.games:
        raise Refusal(f"There is no game {numbered[2]}: this sheet has {position.games}.")
    return Score(int(numbered[2]) - 1, kind)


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
