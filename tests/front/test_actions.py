"""Every action can be reached, is in the manual, and is done only for those who may do it."""

import re
from operator import methodcaller
from pathlib import Path

import pytest

from tests.support import DOWN, ESC, F1, F2, F3, F4, WHOLE_DEAL, game_of
from thsdos.front.screen import manual
from thsdos.front.session.reading import read_line
from thsdos.front.session.requests import Confirmed, Request
from thsdos.front.session.session import REMIND, Session
from thsdos.pc import keys

NAMES = ["--names", "Ann,Bob"]
TABLES = {  # flags under which each game's table is tried
    "yes": ["yes", *NAMES],
    "four": ["four", *NAMES],
    "robin": ["robin", "--seed", 7],
    "poker": ["poker", "--mouse"],
    "swapping poker": ["poker", "--mouse", "--variation", 2],
    "sticks": ["sticks"],
}
AS_BYTES = {
    keys.F1: F1,
    keys.F2: F2,
    keys.F3: F3,
    keys.F4: F4,
    keys.TAB: "\t",
    keys.ENTER: "\r",
    keys.DOWN: DOWN,
    keys.PAGE_DOWN: "\x1b[6~",
    keys.RIGHT_CLICK: "\x1b[<2;40;12M",
}
OWN_WAYS = {  # the screen's own prompts and cursors lead to these
    ("yes", "classic", "keep"): "sy10011y",
    ("yes", "classic", "score"): "sy11111ypy1y",
    ("yes", "modern", "keep"): " 1 ",
    ("yes", "modern", "hold die"): " 1",
    ("yes", "modern", "pick"): " p",
    ("four", "classic", "drop"): "4\r",
    ("robin", "modern", "ball"): "h42\r",
    **{
        ("robin", view, name): "n" * 26 + "v57\r" + typed
        for view in ("classic", "modern")
        for name, typed in {"award": "+", "refuse": "-", "take back": "u", "name": "wA\r"}.items()
    },
    **{
        ("robin", "modern", name): f"o{key}"
        for name, key in {"chime": "c", "slow voice": "s", "twice": "t", "traditional": "d"}.items()
    },
    ("poker", "modern", "done"): WHOLE_DEAL + " ",
    ("poker", "modern", "name"): WHOLE_DEAL + " Ann\r",
    ("poker", "modern", "leave out"): WHOLE_DEAL + " " + ESC,
    ("swapping poker", "modern", "name"): "dAnn\r",
    ("swapping poker", "modern", "leave out"): "d" + ESC,
}
AROUND_THE_KEY = {  # where it needs keys before it, or leads to a prompt
    **{("yes", "classic", name): "{}y" for name in ("shake", "totals", "new", "quit")},
    ("yes", "classic", "save"): "{}y\r\r\ry",
    ("yes", "modern", "score"): " {}",
    **{(game, "modern", "players"): "{}\r" for game in ("yes", "four")},
    **{("robin", view, "check"): "{}1\r" for view in ("classic", "modern")},
    **{("robin", view, "print"): "{}y1\r" for view in ("classic", "modern")},
    **{("robin", "classic", name): "{}y" for name in ("new", "quit")},
    ("robin", "modern", "pattern"): "{}\r",
    **{("robin", "modern", name): "{}1 2\r" for name in ("correct", "prize")},
    **{("robin", "modern", name): "{}1-9\r" for name in ("cards", "show away")},
    **{("poker", "modern", name): " {}" for name in ("place", "discard")},
    **{(table, "modern", "leave out"): "{}y" for table in ("poker", "swapping poker")},
    ("swapping poker", "modern", "swap"): "{}" + DOWN + "{}",
}


def window(name):
    return lambda session: name in [type(one).__name__ for one in session.windows]


ONLY_SHOWN = {  # a screen answers these itself, and this is how to tell
    "help": window("Help"),
    "rules": window("OptionsWindow"),
    "top": window("TopTenWindow"),
    "who wins": lambda session: session.match.state.outcomes,
    "more": lambda session: session.match.state.step == "more",
    "voice": lambda session: session.match.state.step == "voice",
    "winners": lambda session: session.match.state.step == "cards in play",
    "computer": lambda session: session.status._notice == session.table["computer"].unless(session),
}
ABOUT_THE_SCREEN = {
    "view",
    "big board",
    "more",
    "voice",
    "show away",
    "sound",
    "leave out",
    "hold die",
    "pick",
}
PLAYING = (Path(__file__).parents[2] / "docs/playing.md").read_text("utf-8")


def opened(simulate, table, view):
    return simulate(*TABLES[table], "--view", view, "--new")


@pytest.fixture
def reaches(simulate, monkeypatch):
    """Whether some input, in a new game, leads to `Session.do` with this action."""
    done, do = [], Session.do

    def noting(session, request, *more):
        if session.table[request.action].unless(session) or not session.view.prompt_for(request):
            done.append(request.action)
        do(session, request, *more)

    def tried(table, view, name, press):
        before, _, after = AROUND_THE_KEY.get((table, view, name), "").partition("{}")
        program = opened(simulate, table, view).type(before)
        done.clear()
        press(program).until(lambda: program.loop._terminal.keyboard.patience is None)
        for keys_or_again in re.split("({})", after):
            press(program) if keys_or_again == "{}" else program.type(keys_or_again)
        shows = ONLY_SHOWN.get(name, lambda _: name in done)
        program.until(lambda: shows(program.loop.session)).kill()
        return True

    monkeypatch.setattr(Session, "do", noting)
    monkeypatch.setattr(
        "thsdos.front.startup.options.fresh_seed", lambda: 3
    )  # --seed bars the top ten
    return tried


SCREENS = [(table, "modern") for table in TABLES]
SCREENS += [(table, "classic") for table in ("yes", "four", "robin")]


@pytest.mark.parametrize("table, view", SCREENS)
def test_every_key_reaches_its_action_and_every_action_is_reached(table, view, simulate, reaches):
    enter = "\r" if (table, view) == ("four", "classic") else ""
    session = opened(simulate, table, view).loop.session
    for action in (one for one in session.table.values() if one.applies(session)):
        own_way = OWN_WAYS.get((table, view, action.name))
        by_key = [AS_BYTES.get(key) or key.lower() + enter for key in action.keys_in(view)]
        is_elsewhere = action.typed or view == "classic" or action is REMIND
        assert own_way or by_key or is_elsewhere, action.name
        for typed in [own_way] if own_way else by_key:
            assert reaches(table, view, action.name, methodcaller("type", typed))


@pytest.mark.parametrize("table", TABLES)
def test_a_click_on_each_button_of_the_key_bar_reaches_its_action(table, simulate, reaches):
    for button in opened(simulate, table, "modern").loop.play.view.buttons():
        name = button.action
        assert reaches(table, "modern", name, methodcaller("click_on", f" {button.label.strip()}"))


@pytest.mark.parametrize("view", ["classic", "modern"])
@pytest.mark.parametrize("table", TABLES)
def test_the_manual_names_the_key_of_every_action(table, view, simulate):
    session = opened(simulate, table, view).loop.session
    pages = manual.pages(session.game.manual, session.view.chapters)
    words = re.findall(r"[\w#$+-]+", "\n".join(line for page in pages for line in page))
    for action in session.actions(session.view.name):
        for key in action.keys_in(session.view.name)[:1]:
            assert keys.name_of(key).partition(" or ")[0] in words, action.name


@pytest.mark.parametrize("table", TABLES)
def test_every_command_reaches_its_action_and_is_in_the_help(table, simulate, lines):
    session = opened(simulate, table, "modern").loop.session
    actions = [one for one in session.table.values() if one is not REMIND and one.applies(session)]
    assert {one.name for one in actions if not one.typed} <= ABOUT_THE_SCREEN
    actions = [one for one in actions if one.typed]
    told = lines(*TABLES[table], typed=["help"])
    for action in actions:
        for word in (action.name, *action.words):
            assert read_line(word.upper(), session).action == action.name
        if usage := action.usage_for(session):
            assert usage in told and (action.bare or action.name in usage)
        else:
            assert action.unless(session), "only what is refused may go untold"


@pytest.mark.parametrize("game", ["yes", "four", "robin", "poker"])
def test_the_docs_list_every_command(game):
    listed = re.findall(r"`([^`\n]+)`", PLAYING.partition("## The lines view")[2])
    for action in game_of(game).actions():
        if action.typed:
            assert any(f"{one} ".startswith(f"{action.name} ") for one in listed), action.name


@pytest.mark.parametrize(
    ("table", "move"), [("four", ("drop", "4")), ("yes", ("shake", "")), ("sticks", ("one", ""))]
)
def test_a_seat_moves_only_in_its_turn_and_never_acts_as_the_host(
    table, move, simulate, monkeypatch
):
    session = opened(simulate, table, "modern").loop.session

    def refusal(seat, *request):
        monkeypatch.setattr(Session, "seat", seat)
        session.status.tell("")
        session.do(Request(*request))
        return session.status._notice

    assert refusal(1, *move) == f"It is {session.match.names[0]}'s turn."
    assert session.match.log == [] and not refusal(0, *move)
    for name in ("undo", "new", "quit") if table == "sticks" else ("players", "share", "quit"):
        assert refusal(0, name) == "Only the host can do that."
    assert len(session.match.log) == 1 and session.running


def test_an_action_that_asks_does_nothing_until_it_is_confirmed(simulate):
    session = simulate("sticks").type("1").loop.session
    session.do(Request("quit"))
    assert session.windows and session.running
    session.do(Request("quit", confirmed=Confirmed.BY_TYPING))
    assert not session.running


def test_no_action_knows_of_a_view():
    root = Path(__file__).parents[2] / "thsdos"
    modules = [*root.rglob("*actions.py"), *root.glob("games/*/actions/*.py")]
    assert len(modules) > 10
    assert not [path for path in modules if re.search(r"\.view\b", path.read_text("utf-8"))]
