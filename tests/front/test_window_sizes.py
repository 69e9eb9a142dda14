"""Our own screens fill the window; those of 1988 keep their size."""

from itertools import pairwise

import pytest

from tests.support import F1, F4, SPACES

SIZES = [(120, 36), (160, 48), (240, 67)]
FOUR = ["four", "--view", "modern", "--moves"]
SCREENS = {
    "yes": (["yes", "--view", "modern", "--games", 1], " 1", "1 HELD"),
    "four": ([*FOUR, "4453"], "", "TO MOVE"),
    "poker": (["poker", "--seed", 1], " 11 ", "Place it"),
    "help": (["yes"], F1, "Help, page 1"),
    "summary": ([*FOUR, "4161573"], F4, "Step through"),
    "a move": ([*FOUR, "4161573"], F4, "Step through"),
    "claim": (["robin", "--view", "modern"], " v12", "> 12"),
    "patterns": (["robin", "--view", "modern"], "p", "first letter"),
    "question": (["robin", "--view", "modern"], " q", "Quit?"),
}


def shown(simulate, name, size, *flags):
    start, keys, words = SCREENS[name]
    program = simulate(*start, *flags, "--new", size=size).type(keys).expect(words)
    return program.type("\r").expect("Summary") if name == "a move" else program


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", SCREENS)
def test_four_fifths_of_the_rows_are_used(name, size, simulate):
    rows = shown(simulate, name, size).screen.buffer.values()
    looks = [{(cell.data, cell.bg) for cell in row.values()} for row in rows]
    assert sum(row != {(" ", "000000")} for row in looks) >= 0.8 * size[1]


@pytest.mark.parametrize(
    "name, paper", [("yes", "ffffff"), ("four", "ff5555"), ("poker", "ffffff")]
)
def test_the_pieces_grow_with_the_window(name, paper, simulate):
    def cells(size):
        rows = shown(simulate, name, size).screen.buffer.values()
        return sum(
            cell.bg == paper or (cell.data, cell.fg) == ("█", paper)
            for row in rows
            for cell in row.values()
        )

    areas = [cells(size) for size in [(80, 24), *SIZES]]
    assert all(larger > smaller for smaller, larger in pairwise(areas))


@pytest.mark.parametrize("size", [(80, 60), (200, 24), (97, 31), (133, 42)])
@pytest.mark.parametrize("flags", [["--ascii"], ["--palette", "mono"]])
def test_a_window_of_any_shape_holds_every_card_and_label(size, flags, simulate):
    deal = "".join(f" {space}" for space in SPACES)
    text = simulate("poker", "--seed", 33, *flags, size=size).type(deal + " ").text
    assert all(words in text for words in ("Col 5 Nothing", "New game", "One pair", "Q Quit"))
    text = shown(simulate, "yes", size, *flags).text
    assert all(words in text for words in ("Free space", "Total", "Shake (2 left)", "Q Quit"))
    text = shown(simulate, "four", size, *flags).text
    assert (text.count("XX"), text.count("OO"), text.count("Wins: 0")) == (3, 3, 2)


def test_clicks_land_in_a_large_window(simulate):
    program = shown(simulate, "yes", (160, 48)).click(60, 8).expect("3 HELD")
    assert program.click_on("Full house").match.picked.kind.words == "full house"
    program = shown(simulate, "four", (160, 48))
    assert program.click(program.lines[3].index("7"), 30).match.log[-1] == "7"


@pytest.mark.parametrize("game", ["yes", "four", "robin"])
def test_the_screens_of_1988_keep_their_size(game, simulate):
    usual = simulate(game, "--seed", 1).lines
    assert [
        line[40:120] for line in simulate(game, "--seed", 1, size=(160, 49)).lines[12:37]
    ] == usual
