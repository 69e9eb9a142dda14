"""The big board's words: its lists of keys, and what it asks."""

from thsdos.engine.keeper import Keeper
from thsdos.front.resume import on_leaving
from thsdos.front.screen.bars import Button
from thsdos.games.robin.announcing import no_win_yet, unused_letters
from thsdos.games.robin.cards import ALL_CARDS
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.rules import LETTERS
from thsdos.games.robin.state import RobinState, Step
from thsdos.pc import keys
from thsdos.pc.text import counted, shortened

DIGITS = "1234567890"
BACK = Button(keys.ESCAPE, "Back")
ANSWERS = {
    Step.CLAIM: [Button(keys.ENTER, "Check"), BACK],
    Step.VERDICT: [Button("V", "Check another"), Button(keys.ENTER, "Back to the board")],
    Step.CARD: [Button(keys.ENTER, "Print"), BACK],
    Step.CARDS_IN_PLAY: [Button(keys.ENTER, "OK"), BACK],
    Step.PATTERN: [Button(keys.ENTER, "Play for it"), Button(keys.RIGHT, "Next column"), BACK],
    Step.WINNERS: [Button(keys.DOWN, "Later calls"), Button(keys.UP, "Earlier calls"), BACK],
    Step.MORE: [BACK],
}
YES_OR_NO = [Button("Y", "Yes"), Button("N", "No")]


def _on_off(on: bool) -> str:
    return "on" if on else "off"


def ball_letters(state: RobinState) -> str:
    """Real balls have BINGO on them, whatever heads the cards."""
    return f"{state.letters}BINGO{LETTERS}" if state.cage else ""


def key_bars(match: RobinMatch, calling: bool) -> list[list[Button]]:
    """A letter that may begin a ball waits for Enter before it is a command."""
    waiting = ball_letters(match.state)
    return [
        [one._replace(then=(keys.ENTER,)) if one.key in waiting else one for one in row]
        for row in (_calling_keys(match, calling), _game_keys(match))
    ]


def ball_keys(match: RobinMatch) -> list[Button]:
    commands = (*_calling_keys(match, calling=False), *_game_keys(match), *more_keys(match))
    label = next((one.label for one in commands if one.key == match.state.entry), "Call it")
    return [Button(keys.ENTER, shortened(label, 60)), BACK]


def _calling_keys(match: RobinMatch, calling: bool) -> list[Button]:
    always = [Button("R", "Repeat"), Button("U", "Undo")]
    speech = Button("T", f"Speech is {_on_off(match.state.speak)}")
    if match.state.cage:
        return [Button("H", "Cage: type or click each ball"), *always, speech]
    pace = [
        Button("A", "Pause" if calling else "Auto"),
        Button("+", "Faster"),
        Button("-", "Slower"),
    ]
    return [Button(keys.SPACE, "Pause" if calling else "Call"), *always, *pace, speech]


def _game_keys(match: RobinMatch) -> list[Button]:
    stage = match.next_stage
    ahead = "Next game" if not stage else "Next prize" if stage.prize else "Go on"
    return [
        Button("V", "Check"),
        Button("W", "Winners"),
        Button("P", "Pattern"),
        Button("G", ahead),
        Button("S", "New game"),
        Button("M", "More"),
        Button("Q", "Quit"),
    ]


def more_keys(match: RobinMatch) -> list[Button]:
    state = match.state
    unused = unused_letters(match) or "none"
    return [
        Button("I", f"The cards in play: {state.cards or 'not known'}"),
        Button("O", f"Show how many cards are one away: {_on_off(state.one_away)}"),
        Button("K", f"Skip the pattern's empty columns ({unused}): {_on_off(state.skip)}"),
        Button("H", f"Draw real balls by hand, from a cage: {_on_off(state.cage)}"),
        Button("C", "Print a card"),
        Button("E", "Print the evening's record"),
        Button("B", "Go to the 1988 screen"),
    ]


def field(match: RobinMatch) -> tuple[str, list[str], str]:
    """Its title, its lines, and the characters for a mouse."""
    match match.state.step:
        case Step.CLAIM:
            lines = [
                f"To win: {match.pattern.said}.",
                "Type the card's number. For a shop card, type the claimed numbers",
                "instead, with spaces between.",
            ]
            return "Check a claim", lines, DIGITS + " "
        case Step.CARD:
            return "Print a card", [f"Type its number, from 1 to {ALL_CARDS[-1]}."], DIGITS
        case _:
            return "The cards in play", ["Type their numbers, such as 1-60,75."], DIGITS + "-,"


def question(keeper: Keeper[RobinMatch]) -> list[str]:
    match, state = keeper.match, keeper.match.state
    if state.step == Step.CONFIRM_PRINTER:
        return ["Is your printer ready?"]
    if state.step == Step.CONFIRM_STAGE:
        return [no_win_yet(match.stage), f"Go on to {state.entry}?"]
    if state.step == Step.CONFIRM_QUIT:
        if not match.all_played:
            kept = "Everything is kept, to be resumed." if match.worth_resuming else ""
            return [on_leaving(keeper, kept), "Quit?"]
        return ["All is played. To print the record first, press N and then E.", "Quit?"]
    if state.step == Step.CONFIRM_RESTART and not match.finished:
        return [f"Start game {match.number} over, with every ball back?"]
    lines = [] if match.finished else ["No win has been checked in this game."]
    if later := len(state.stages) - state.stage - bool(match.stage_wins):
        lines += [f"It has {counted(later, 'pattern')} still to be won."] * match.finished
    if match.number == len(state.programme):
        return [*lines, "That was the last game. E prints the record.", "Play an extra game?"]
    return [*lines, f"Go on to game {match.number + 1}?"]
