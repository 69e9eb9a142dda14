"""The YES screen, cell for cell as in 1988."""

import re
from functools import lru_cache

from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import GAMES, TOP, Position, Type, added, game_total, top_total
from thsdos.games.yes.state import Step, YesState
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    CYAN,
    GREEN,
    GREY,
    LIGHT_BLUE,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import WIDTH, Box, Cell, Screen

PANEL = Box(37, 0, 42, 4)
PLAIN, ASKING, READ_BACK = Style(WHITE, BLUE), Style(YELLOW, BLUE), Style(RED, BLUE)
FIRST_ROW, TOP_TOTAL_ROW, GAME_TOTAL_ROW = 6, 12, 20
LABELS = (
    *("1'S", "2'S", "3'S", "4'S", "5'S", "6'S", "TT"),
    *("3ofk", "4ofk", "FH", "SS", "LS", "Y", "FREE", "GT"),
)
PAPERS = (*(RED, BLUE) * 3, MAGENTA, *(RED, BLUE) * 3, RED, MAGENTA)
TYPE_KEYS = (
    " TYPE: N for Ones; W for Twos; H for Threes; U for Fours; I for Fives;",
    "       X for Sixes; R for 3 of kind; K for 4 of kind; F for Full House;",
    "       M for Small S; L for Large S; E for YES; P for Free Space;",
)
MENU = (
    "TYPE the letter of your choice.",
    "S = Shake Dice;",
    "T = Total;    V = Save Totals",
    "Z = Restart;  Q = Quit to Dos",
)
HOW_TO_KEEP = (
    "Type in a zero for each",
    "die not to keep & type any",
    "number for each die to keep.",
)
QUESTIONS = {  # column, first row, lines
    Step.MENU: (39, 0, MENU),
    Step.CONFIRM_SHAKE: (42, 2, ("Shake Dice  ?",)),
    Step.CONFIRM_TOTALS: (38, 2, ("You want to see the totals  ?",)),
    Step.CONFIRM_SAVE: (40, 1, ("Print the totals", "in the STAT file   ?")),
    Step.CONFIRM_RESTART: (40, 1, ("You want to start", "a new set of games   ?")),
    Step.CONFIRM_QUIT: (40, 1, ("You want to quit", "and return to Dos    ?")),
}
TEXT_PROMPTS = ("PLAYER1,name =  ", "PLAYER2,name =  ", "DATE is ?   ")

ByPlayer = tuple[tuple[int | None, ...], ...]  # then by game


def paint(screen: Screen, match: YesMatch) -> None:
    _paint_dice(screen, match)
    _paint_panel(screen, match.step, match.state, match.position.player)
    _paint_sheet(screen, match.position, match.state)
    for y, line in enumerate(TYPE_KEYS, 21):
        screen.write(0, y, line, Style(YELLOW, BLACK))
        for key in re.finditer(r"\b[A-Z](?= for)", line):
            screen.write(key.start(), y, key[0], Style(LIGHT_BLUE, BLACK, standout=True))
    needs_type_keys = match.step in (Step.TYPE, Step.CONFIRM_TYPE)
    screen.spare = (
        [Box(0, GAME_TOTAL_ROW, WIDTH), Box(0, 4, WIDTH, 2)]
        if needs_type_keys
        else [Box(0, 23, WIDTH), Box(0, 21, WIDTH, 3)]
    )


def _paint_dice(screen: Screen, match: YesMatch) -> None:
    player = match.position.player
    screen.write(14, 0, "YES", Style(GREEN, BLACK))
    screen.fill(Box(0, 1, WIDTH, 3), Style(BLACK, RED))
    screen.write(1, 1, "DICE:   #1  #2  #3  #4  #5", Style(BLACK, RED))
    screen.write(10, 2, "   ".join(map(str, match.position.dice)), Style(WHITE, RED))
    who = f"PLAYER {player + 1}" + ("  (COMPUTER)" if match.seats[player].level else "")
    screen.write(4, 3, who, Style((BLUE, GREEN)[player], RED))


def _paint_panel(screen: Screen, step: Step, state: YesState, player: int) -> None:
    screen.fill(PANEL, PLAIN)
    match step:
        case Step.KEEP:
            for y, line in enumerate(HOW_TO_KEEP, 1):
                screen.write(37, y, line, PLAIN)
            screen.write(41, 0, "Die numbers to keep ?", READ_BACK)
            screen.prompt(64, 0, state.marks, PLAIN)
        case Step.CONFIRM_KEEP:
            screen.write(38, 1, "Keep DICE   #1  #2  #3  #4  #5", PLAIN)
            screen.prompt(51, 2, "   ".join(state.marks) + "  ? ", PLAIN)
        case Step.TYPE:
            screen.prompt(42, 2, "assign TYPE: ", Style((YELLOW, BLACK)[player], BLUE))
        case Step.CONFIRM_TYPE:
            cheer = "!!!!!" if state.kind == Type.YES else ""
            screen.prompt(42, 2, f"{state.kind.label}{cheer}  ? ", READ_BACK)
        case Step.GAME:
            screen.prompt(42, 2, "assign GAME NUMBER  ? ", ASKING)
        case Step.CONFIRM_GAME:
            screen.prompt(42, 2, f"{state.game + 1}  ? ", READ_BACK)
        case Step.NAMES | Step.CONFIRM_NAMES:
            for y, text in enumerate(state.texts):
                screen.prompt(37, y, TEXT_PROMPTS[y] + text, PLAIN)
            if step == Step.CONFIRM_NAMES:
                screen.prompt(37, 3, "INFORMATION CORRECT  ? ", PLAIN)
        case _:
            x, top, lines = QUESTIONS[step]
            for y, line in enumerate(lines, top):
                screen.prompt(x, y, line + " ", PLAIN)


def _paint_sheet(screen: Screen, position: Position, state: YesState) -> None:
    unused = "    |" * 2 * (GAMES - position.games)
    numbers = "".join(f" G{game + 1} |" * 2 for game in range(position.games))
    heading = Style(YELLOW, CYAN, standout=True)
    screen.write(0, 4, f" TYPE|{numbers}{unused}  T   |  T   |", heading)
    screen.write(0, 5, f"     |{' P1 | P2 |' * position.games}{unused}  P1  |  P2  |", heading)
    totalled = state.totalled
    scores, summed = (
        [list(zip(*sheet, strict=True)) for sheet in sheets]
        for sheets in (position.sheets, totalled)
    )
    for kind in Type:
        y = FIRST_ROW + kind + (kind not in TOP)
        screen.paste(
            y,
            _type_row(
                y, tuple(rows[kind] for rows in scores), tuple(rows[kind] for rows in summed)
            ),
        )
    for y, total in ((TOP_TOTAL_ROW, top_total), (GAME_TOTAL_ROW, game_total)):
        screen.paste(y, _total_row(y, tuple(tuple(map(total, sheet)) for sheet in totalled)))


def _blank_row(y: int) -> Screen:
    screen, paper = Screen(), PAPERS[y - FIRST_ROW]
    line = f" {LABELS[y - FIRST_ROW]:4}|{'    |' * 2 * GAMES}      |      |"
    screen.write(0, y, line, Style(YELLOW, paper, standout=paper == MAGENTA))
    return screen


# Rows are remembered, so that a full sheet is as quick to paint as an empty one.
@lru_cache(maxsize=2 * len(Type))
def _type_row(y: int, scores: ByPlayer, totalled: ByPlayer) -> list[Cell]:
    screen = _blank_row(y)
    for player, by_game in enumerate(scores):
        style = Style(WHITE, BLACK if player else PAPERS[y - FIRST_ROW])
        for game, points in enumerate(by_game):
            if points is not None:
                screen.write(7 + 10 * game + 5 * player, y, f"{points:2}", style)
    for player, by_game in enumerate(totalled):
        screen.write(67 + 7 * player, y, f"{added(by_game):3}", Style(BLACK, GREY))
    return screen.rows[y]


@lru_cache(maxsize=4)
def _total_row(y: int, totals: ByPlayer) -> list[Cell]:
    screen, style = _blank_row(y), Style(BLACK, MAGENTA, standout=True)
    for player, by_game in enumerate(totals):
        for game, points in enumerate(by_game):
            screen.write(6 + 10 * game + 5 * player, y, f"{points:3}", style)
        screen.write(66 + 7 * player, y, f"{added(by_game):4}", style)
    return screen.rows[y]
