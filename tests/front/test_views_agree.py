"""The same play, through every view that offers it, leaves the same log, save and history."""

from contextlib import ExitStack, closing
from typing import NamedTuple

import pytest

from tests.guests.pages import SHARE, Page, link_on
from tests.history_support import filed
from tests.support import DOWN, SPACES, WHOLE_DEAL, decoded, save_files, yes_turn
from tools.driving import user_folders

KINDS = "nwhuixrkfmlep"
NAMES = ["--names", "Ann,Bob"]


class Scenario(NamedTuple):
    flags: list
    views: dict  # what is typed in each
    saved: list  # the number of moves in each save that is left, fewest first
    filed: list  # the players of each entry in the history


def by_spaces(columns):
    """The 1988 screen is given a space's number, not a column's."""
    spaces = (int(one) + 7 * columns[:index].count(one) for index, one in enumerate(columns))
    return "".join(f"{space}\r" for space in spaces)


def four(*games, flags=(), saved, filed):
    """Each is a game's columns, perhaps ending in u, for undo. A new game comes between them."""
    classic = (by_spaces(game.rstrip("u")) + "u\r" * game.count("u") for game in games)
    words = {"u": "undo", "n": "new"}
    views = {
        "classic": "4444\r".join(classic),
        "modern": "n".join(games),
        "lines": [words.get(key, key) for key in "n".join(games)],
    }
    return Scenario(["four", *NAMES, *flags], views, saved, filed)


YES_GAME = {
    "classic": "".join(f"sy00000y11111y{kind}y1y" * 2 for kind in KINDS),
    "modern": "".join(f"  {kind}\r" * 2 for kind in KINDS),
    "lines": [line for kind in KINDS for line in ("", "shake", f"score {kind}") * 2],
}
BINGO = {"classic": "n" * 26 + "v57\r\r", "lines": [""] * 26 + ["check 57"]}  # with seed 7
BINGO["modern"] = BINGO["classic"]
POKER_DEAL = {
    "modern": " d" + WHOLE_DEAL + " Ann\r",
    "lines": ["turn", "discard", *(line for space in SPACES for line in ("", space)), "", "Ann"],
}
PAIR = ["Ann", "Bob"]


def then(first, **more):
    return {view: first[view] + typed for view, typed in more.items()}


SCENARIOS = {
    "four: a win": four("1122334", saved=[], filed=[PAIR]),
    "four: a win undone": four("1212121u", saved=[6], filed=[]),
    "four: a game left for another": four("44", "3", saved=[1, 2], filed=[]),
    "four: a match": four(
        "1122334", "1122334", "5", flags=["--games", 3], saved=[1], filed=[PAIR] * 2
    ),
    "yes: a game": Scenario(["yes", *NAMES, "--games", 1], YES_GAME, [78], [PAIR]),
    "yes: the last turn undone": Scenario(
        ["yes", *NAMES, "--games", 1], then(YES_GAME, modern="u", lines=["undo"]), [77], []
    ),
    "yes: a sheet left for another": Scenario(
        ["yes", *NAMES],
        {
            "classic": yes_turn("p", 1) + "zysy",
            "modern": " p\rny ",
            "lines": ["shake", "score p 1", "new", "shake"],
        },
        [1, 2],
        [],
    ),
    "robin: every number": Scenario(
        ["robin"],
        {"classic": "n" * 75, "modern": " " * 75, "lines": ["call", ""] * 37 + ["CALL"]},
        [],
        [[]],
    ),
    "robin: a win": Scenario(["robin"], BINGO, [27], [["Card 57"]]),
    "robin: a win undone": Scenario(["robin"], then(BINGO, modern="u", lines=["undo"]), [26], []),
    "robin: the next game": Scenario(
        ["robin", "--cards", "1-60"],
        then(BINGO, classic="synn", modern="synn", lines=["new", "", ""]),
        [30],
        [["Card 57"]],
    ),
    "robin: on to a full house": Scenario(
        ["robin"], then(BINGO, modern="gn", lines=["next", ""]), [29], [["Card 57"]]
    ),
    "poker: a deal": Scenario(["poker"], POKER_DEAL, [], [["Player 1"]]),
    "poker: a card taken back": Scenario(
        ["poker"], {"modern": " 33 12u", "lines": ["", "33", "", "12", "undo"]}, [3], []
    ),
    "sticks: a win": Scenario(
        ["sticks"],
        {"modern": "2221", "lines": ["two"] * 3 + ["one"]},
        [],
        [["Player 1", "Player 2"]],
    ),
    "sticks: a win undone": Scenario(
        ["sticks"], {"modern": "2221u", "lines": ["two"] * 3 + ["one", "undo"]}, [3], []
    ),
}


@pytest.fixture
def left_by(simulate, lines, as_user, tmp_path):
    """Play as a user of one's own, and give the saves and the history that are left."""

    def play(view, flags, typed):
        home = tmp_path / view
        env = user_folders(home)
        if view == "lines":
            as_user(env)
            lines(*flags, "--seed", 7, typed=typed)
        else:
            simulate(*flags, "--seed", 7, "--view", view, env=env).type(typed).kill()
        saves = [decoded(path.read_bytes(), flags[0]) for path in save_files(home, f"{flags[0]}-*")]
        saves.sort(key=lambda match: len(match.log))
        return (
            [(one.seed, one.settings, one.seats, one.log, one.position) for one in saves],
            [vars(entry) | {"token": "", "date": ""} for entry in filed()],
        )

    return play


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_every_view_leaves_the_same(scenario, left_by):
    first, *others = (
        left_by(view, scenario.flags, typed) for view, typed in scenario.views.items()
    )
    saves, entries = first
    assert [len(log) for *_, log, _ in saves] == scenario.saved
    assert [entry["players"] for entry in entries] == scenario.filed
    assert others and all(other == first for other in others)


@pytest.mark.parametrize("view", ["classic", "modern", "lines"])
def test_the_players_of_a_match_take_turns_to_begin(view, left_by):
    match = SCENARIOS["four: a match"]
    [(_, settings, *_)], entries = left_by(view, match.flags, match.views[view])
    assert [entry["scores"] for entry in entries] == [[1, 0], [0, 1]]
    assert (settings.first, settings.series.wins) == (0, (1, 1))


@pytest.mark.parametrize(
    ("view", "typed"),
    [("classic", "4\r4444\r4\r"), ("modern", "4n4"), ("lines", ["4", "new", "4"])],
)
def test_a_game_begun_with_moves_is_no_part_of_a_match(view, typed, left_by):
    flags = ["four", *NAMES, "--games", 3, "--moves", "112233"]
    [(_, settings, *_)], [entry] = left_by(view, flags, typed)
    assert (settings.first, settings.series.winners, entry["rules"]) == (0, (), "practice")


def test_the_set_up_screen_and_its_command_seat_the_same_players(left_by):
    keys = "oAnn" + DOWN + "Bob" + DOWN + "2\r4"
    on_screen = left_by("modern", ["four", "--level", "normal"], keys)
    assert on_screen == left_by("lines", ["four"], ["players Ann and Bob, 2 games", "4"])
    [(_, settings, seats, *_)], _ = on_screen
    assert ([seat.name for seat in seats], settings.series.games) == (PAIR, 2)


@pytest.fixture
def guest(simulate):
    """Bob's page, in a game in which the host is Ann."""
    with ExitStack() as opened:

        def join(game):
            host = simulate(game, *SHARE, "--names", "Ann", "--seed", 7, "--new")
            page = opened.enter_context(closing(Page(host, link_on(host)))).join("Bob")
            host.type("\r")
            return page

        yield join


def log_in_lines(left_by, game, typed):
    [(*_, log, _)], _ = left_by("lines", [game, *NAMES], typed)
    return log


def test_a_guests_empty_line_shakes(guest, left_by):
    bob = guest("yes")
    bob.host.type(" p\r")
    log = bob.has_the_turn().type("").settled().host.match.log
    assert len(log) == 3 and log == log_in_lines(left_by, "yes", ["", "score p 1", ""])


def test_a_guest_can_type_a_hint_back(guest, left_by):
    bob = guest("four")
    bob.host.type("4")
    hint = bob.has_the_turn().type("hint").hear("Hint: ").said[-1]
    log = bob.type(hint).settled().host.match.log
    assert len(log) == 2 and log == log_in_lines(left_by, "four", ["4", hint])


def test_a_guest_hears_the_review_that_the_lines_view_gives(guest, lines):
    steps = ["next", "next", "back", "mistake", "position", "try again", "3", "review 2"]
    bob = guest("four")
    for own, theirs in zip("465", "111", strict=False):
        bob.host.type(own)
        bob.has_the_turn().type(theirs).settled()
    bob.host.type("3")
    bob.settled().said.clear()
    bob.type("review").hear("Type next")
    for step in steps:
        bob.type(step).settled()
    before, said = (
        lines("four", *NAMES, "--new", typed=[*"4161513", *more])
        for more in ([], ["review", *steps])
    )
    heard = iter(bob.said)
    assert len(said) > len(before) + 20
    for sentence in said[len(before) :]:
        assert sentence in heard, bob.said
