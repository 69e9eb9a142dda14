"""90-ball bingo: its tickets, its odds, and a game in each view."""

import hashlib
import json
import re
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, sqrt
from random import Random

import pytest
from pypdf import PdfReader

from tests.history_support import filed
from tests.support import F3
from thsdos.games import catalogue
from thsdos.games.robin import verdicts
from thsdos.games.robin.bingo.calls import Calls
from thsdos.games.robin.bingo.card_index import Room
from thsdos.games.robin.bingo.kinds import KINDS

NINETY = KINDS[90]
PRIZES = {"Line": 1, "Two lines": 2, "Full house": 3}  # and the rows that each takes
FLAGS = ("--balls", 90, "--seed", 7, "--cards", "1-60")


@pytest.fixture
def printed(as_user, capsys):
    def rows_by_card(*flags):
        assert catalogue.play("robin", [*map(str, flags), "--json"]) == 0
        return {one["card"]: one["rows"] for one in json.loads(capsys.readouterr().out)}

    return rows_by_card


def numbers_in(rows):
    return [number for row in rows for number in row if number]


def lines_of(rows, called):
    return sum(set(numbers_in([row])) <= set(called) for row in rows)


def test_every_ticket_and_strip_is_sound_and_no_two_are_alike(printed, disk):
    tickets = printed("--balls", 90, "--print", "1-999")
    for rows in tickets.values():
        assert [(len(row), len(numbers_in([row]))) for row in rows] == [(9, 5)] * 3
        for place, squares in enumerate(zip(*rows, strict=True)):
            column = numbers_in([squares])
            assert column and column == sorted(set(column))
            assert {min(number // 10, 8) for number in column} == {place}
    for first in range(1, 997, 6):
        strip = [number for card in range(first, first + 6) for number in numbers_in(tickets[card])]
        assert sorted(strip) == list(range(1, 91))
    assert len({frozenset(numbers_in(rows)) for rows in tickets.values()}) == 999
    assert list(disk.iterdir()) == []


def test_the_tickets_never_change():
    squares = bytes(square for number in range(1, 1000) for square in NINETY.card(number))
    assert hashlib.sha256(squares).hexdigest()[:16] == "5678e10a89322c76"


def test_a_card_of_1988_as_json_has_null_for_its_free_space(printed):
    assert printed("--print", 1)[1][::2] == [
        [6, 21, 43, 49, 61],
        [5, 16, None, 47, 68],
        [9, 25, 31, 52, 72],
    ]


def exact_chance_by(calls, rows):
    """That a ticket has so many of its three rows, by inclusion and exclusion."""

    def all_of(some):
        return Fraction(comb(calls, 5 * some), comb(90, 5 * some))

    return sum(
        (-1) ** (some - rows) * comb(some - 1, rows - 1) * comb(3, some) * all_of(some)
        for some in range(rows, 4)
    )


def test_the_calls_that_a_win_takes_agree_with_the_exact_odds():
    chance, games, taken = Random(90), 1500, {name: [] for name in PRIZES}
    for _ in range(games):
        calls, ticket = Calls(chance.randrange(2**32), balls=90), chance.randrange(1, 1000)
        while not calls.over:
            call, state = calls.draw()
            calls = Calls(state, (*calls.called, call.number), 90)
        for name, some in taken.items():
            some.append(
                NINETY.patterns().find(name).winning_call(NINETY.card(ticket), calls.called)
            )
    means = []
    for name, rows in PRIZES.items():
        exact = [exact_chance_by(calls, rows) for calls in range(91)]
        seen = [sum(one <= calls for one in taken[name]) / games for calls in range(91)]
        # Kolmogorov and Smirnov's bound, which fair calls pass 99 times in 100.
        assert max(abs(a - b) for a, b in zip(exact, seen, strict=True)) < 1.63 / sqrt(games)
        means.append(round(float(sum(1 - one for one in exact)), 1))
    assert means == [64.6, 77.6, 85.3]  # as docs/bingo-reference.md has them


@pytest.mark.parametrize(("balls", "name"), [(90, "Line"), (90, "Two lines"), (75, "Kite")])
def test_the_count_of_cards_one_away(balls, name):
    kind, called = KINDS[balls], Random(1).sample(range(1, balls + 1), balls)
    pattern, room = kind.patterns().find(name), Room(kind, range(1, 200))
    for made in range(0, balls, 9):
        ways = (pattern.needs(kind.card(card), called[:made]) for card in range(1, 200))
        assert room.one_away(pattern, called[:made]) == sum(len(way[0]) == 1 for way in ways)


def test_a_shop_ticket_is_checked_by_its_columns():
    def is_good(numbers, name):
        claim, pattern = " ".join(map(str, numbers)), NINETY.patterns().find(name)
        return verdicts.check(claim, range(1, 91), pattern, NINETY).is_good

    for ticket in range(1, 60):
        for name, rows in PRIZES.items():
            for some in combinations(NINETY.card_rows(ticket), rows):
                assert is_good(numbers_in(some), name) and not is_good(numbers_in(some)[1:], name)
    assert not is_good([1, 2, 10, 20, 30], "Line") and not is_good([10, 20, 30, 80, 90], "Line")
    assert not is_good([1, 2, 3, 10, 11, 20, 21, 30, 31, 40], "Two lines")
    assert not is_good([tens + unit for tens in range(10, 60, 10) for unit in range(3)], "House")


def corners_of(ticket):
    top, _, bottom = ([number for number in row if number] for row in NINETY.card_rows(ticket))
    return {min(top), max(top), min(bottom), max(bottom)}


def test_four_corners_are_the_ends_of_the_top_and_bottom_rows():
    pattern, called = NINETY.patterns().find("4 corners"), Random(2).sample(range(1, 91), 90)
    corners = {ticket: corners_of(ticket) for ticket in range(1, 120)}
    for ticket, numbers in corners.items():
        call = max(map(called.index, numbers)) + 1
        verdict = verdicts.check(str(ticket), called[:call], pattern, NINETY)
        assert verdict.call == call
        assert {NINETY.card(ticket)[square] for square in verdict.winning_squares} == numbers
        assert pattern.needs(NINETY.card(ticket), called[: call - 1]) == [[called[call - 1]]]
    room = Room(NINETY, corners)
    for made in range(0, 91, 6):
        lacks = [len(numbers - set(called[:made])) for numbers in corners.values()]
        won, near = room.won_and_near(pattern, called[:made])
        assert (won.bit_count(), near.bit_count()) == (lacks.count(0), lacks.count(1))


def test_a_shop_tickets_corners_must_leave_room_for_its_rows():
    pattern, ends = (
        NINETY.patterns().find("corners"),
        {(n[0], n[-1]) for n in combinations(range(9), 5)},
    )
    possible = {tuple(sorted(top + bottom)) for top in ends for bottom in ends}
    for columns in combinations_with_replacement(range(9), 4):
        numbers = [10 * column + unit for unit, column in enumerate(columns, 1)]
        assert NINETY.could_be(pattern, numbers) == (columns in possible)
    assert not any(NINETY.could_be(pattern, [1, 81, 82][:count]) for count in (1, 2, 3))


def test_four_corners_are_pictured_and_lead_on_to_a_line(simulate):
    program = simulate("robin", *FLAGS, "--win", "corners")
    assert len(re.findall("██[█ ]*· +· +· +█", program.text)) == 2
    assert program.match.position.next_stage.pattern == "Line"


def test_a_game_on_the_board_from_a_line_to_a_full_house(printed, simulate):
    tickets, program = printed("--balls", 90, "--print", "1-60"), simulate("robin", *FLAGS)
    called, expected = [], []
    assert "room for 75 balls" in program.type(F3).text and "75 balls" in program.type("b").text
    for name, rows in PRIZES.items():
        while not (won := [n for n, one in tickets.items() if lines_of(one, called) >= rows]):
            called.append(int(re.search(r"now +(\d+)", program.type(" ").text)[1]))
        assert f"call {len(called)} of 90" in program.type("r").text
        for number in won:
            assert f"Ticket {number} WINS" in program.type(f"v{number}\r").text
            expected.append((number, name, len(called), "awarded"))
        program.type("\rg")
    assert program.type("y").match.position.kind is NINETY
    program.kill()
    [entry] = filed()
    assert (entry.details["balls"], entry.details["calls"]) == (90, called)
    winners = entry.details["winners"]
    assert [(w["card"], w["pattern"], w["call"], w["ruling"]) for w in winners] == expected
    assert simulate("robin").answer("y").match.position == program.match.position


def test_a_cage_of_90(simulate, lines):
    program = simulate("robin", *FLAGS, "--cage").type("90\r").click_on(" 88 ")
    assert program.match.position.called == (90, 88)
    typed = ["22", "91", "b7", "skip on", "pattern kite", "pattern", "board"]
    said = lines("robin", *FLAGS, "--cage", "--traditional", typed=typed)
    assert said[4:7] == [
        "Call 1: two little ducks, number 22.",
        "There is no number 91: they run from 1 to 90.",
        "'b7' is not a ball: type one, such as 42.",
    ]
    assert "It takes the 5 numbers of any one row." in said and "20 to 29: 22." in said
    assert any("choose Line, Two lines, Full house or Four corners" in line for line in said)


def test_every_number_is_called_and_has_its_own_traditional_call(lines):
    said = lines("robin", *FLAGS, "--traditional", typed=[""] * 90)
    calls = dict(re.findall(r"Call \d+: (.+), number (\d+)\.", "\n".join(said)))
    assert sorted(map(int, calls.values())) == list(range(1, 91))
    assert said[-1].startswith("All 90 numbers")


def test_the_kind_can_change_between_games_but_not_in_one(lines):
    said = lines("robin", typed=["balls 90", "", "balls 75", "undo", "undo", "pattern x", "balls"])
    assert "The balls can be changed only before a game's first call." in said
    assert "Taken back. This is 75-ball bingo again." in said
    assert said[-1] == "90-ball bingo has no X: change the pattern."


@pytest.mark.parametrize(
    ("saved", "flags", "remark"),
    [
        ([], ["--balls", 90], "This game has 75 balls. For a new one with 90, add --new."),
        (["--balls", 90], ["--win", "kite"], "This game has 90 balls, so --win does not apply"),
    ],
)
def test_a_resumed_game_keeps_its_balls(saved, flags, remark, simulate):
    simulate("robin", *saved).type("nn").kill()
    program = simulate("robin", *flags).type("y")
    assert remark in program.text and len(program.type("n").match.position.called) == 3


def test_a_strip_to_a_page_and_large_type(printed, disk):
    def pages(*flags):
        path = disk / f"{len(flags)}.pdf"
        arguments = ["--balls", "90", "--print", "4-13", "--printer", str(path), *flags]
        assert catalogue.play("robin", arguments) == 0
        found = []
        for page in PdfReader(path).pages:
            sizes = []
            text = page.extract_text(visitor_text=lambda *seen, to=sizes: to.append(seen[-1]))
            found.append(([int(n) for n in re.findall(r"#(\d+)", text)], max(sizes), text))
        return found

    usual, large = pages(), pages("--large")
    assert [cards for cards, *_ in usual] == [[4, 5, 6], [7, 8, 9, 10, 11, 12], [13]]
    shown = re.findall(r"\d+", re.sub(r"Strip \d+|#\d+", "", usual[1][2]))
    assert list(map(int, shown)) == [n for card in range(7, 13) for n in NINETY.card(card) if n]
    assert large[0][0] == [4, 5] and large[0][1] > 2 * usual[0][1]
    catalogue.play("robin", ["--balls", "90", "--print", "1-12", "--printer", f"{disk}/text"])
    first, _, _ = (disk / "text").read_text("utf-8").split("\f")
    assert first.count("Ticket #") == 6 and first.count("\n") <= 58
