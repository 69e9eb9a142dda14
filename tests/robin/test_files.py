"""Pattern files and programmes."""

import codecs
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.robin.hall import ANCHOR, PROGRAMME, WAYS, to_go
from thsdos.games import catalogue
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.patterns import squares_of
from thsdos.games.robin.bingo.plan import Stage
from thsdos.games.robin.programme import pattern_file
from thsdos.games.robin.programme.reader import parse_programme
from thsdos.games.robin.programme.text_file import decoded, read_file
from thsdos.pc.refusal import Refusal

NUMBERS, card = range(1, 76), KINDS[75].card


def find_pattern(name, own=()):
    return KINDS[75].patterns(own).find(name)


def all_patterns():
    return KINDS[75].patterns().all


def parse_patterns(data):
    return pattern_file.parse_patterns(decoded(data))


OWN = parse_patterns(ANCHOR.encode())
GRID = "XX...\n" * 5


def programme(data):
    return parse_programme(decoded(data), OWN)


def test_the_shipped_patterns_differ_and_answer_to_all_their_names():
    patterns = all_patterns()
    assert len({frozenset(pattern.shapes) for pattern in patterns}) == len(patterns) == 69
    for pattern in patterns:
        assert {find_pattern(name.upper()) for name in (pattern.name, *pattern.also)} == {pattern}
    ways = {"line": 12, "two-lines": 66, "x": 1, "t": 1, "crazy l": 4, "a kite": 4, "six pack": 24}
    assert {name: len(find_pattern(name).shapes) for name in ways} == ways


@given(st.sampled_from(list(WAYS)), st.integers(1, 999), st.permutations(NUMBERS))
def test_the_winning_call_and_the_numbers_to_go(name, number, balls):
    pattern, squares = find_pattern(name, OWN), card(number)
    first = next(n for n in range(76) if not to_go(squares, balls[:n], name))
    assert pattern.winning_call(squares, balls) == first
    assert pattern.winning_call(squares, balls[: first - 1]) is None
    assert len(pattern.needs(squares, balls[:20])[0]) == to_go(squares, balls[:20], name)


def test_turning_and_mirroring():
    def ways(settings):
        [pattern] = parse_patterns(f"pattern: Hook\n{settings}\nXX...\n".encode() + b".....\r" * 4)
        return set(map(squares_of, pattern.shapes))

    assert ways("Mirror: yes") == {(0, 1), (3, 4)}
    assert ways("turn: YES") == {(0, 1), (4, 9), (23, 24), (15, 20)}
    assert ways("Mirror: yes\nAny: 2") == {(0, 1, 3, 4)}


def test_a_hosts_pattern_hides_one_of_the_same_name():
    own = parse_patterns(f"Pattern: FULL HOUSE\n{GRID}".encode())
    assert {find_pattern(name, own) for name in ("Full house", "blackout")} == set(own)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252") + b"\x1a",
        lambda text: text.replace("\n", " \n\n\t").replace(".X", ". X").encode(),
    ],
)
def test_however_an_editor_saves_them(saved):
    assert parse_patterns(saved(ANCHOR)) == OWN
    assert programme(saved(PROGRAMME)) == programme(PROGRAMME.encode())


def test_spaces_never_join_two_cards_or_split_a_name():
    plan = programme("Cards: 1 2, 7 to 9\nGame\nFull  house : Tea\nTwo lines £5".encode())
    assert plan.cards == "1-2,7-9"
    assert plan.games[0].stages == (Stage("Full house", "Tea"), Stage("Two lines", "£5"))


@pytest.mark.parametrize("divider", [":", " - ", ", ", "\t", " = ", " – "])
def test_however_a_volunteer_parts_pattern_from_prize(divider):
    [game] = programme(f"GAME 1.\n- a line{divider}Tea, cake - and jam\ncoverall".encode()).games
    assert game.stages == (Stage("Line", "Tea, cake - and jam"), Stage("Full house"))


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_patterns, GRID, "line 1: begin with a name"),
        (parse_patterns, "Pattern: A\nXX..\n", "line 2: this row has 4 squares, not 5"),
        (parse_patterns, "Pattern: A\n\nXX.?.\n", "line 3: '?' is not a square"),
        (parse_patterns, "Pattern: A\n##...\n", "line 2: '#' is not a square"),
        (parse_patterns, f"Pattern: A\n{GRID}XXXXX\n", "line 7: this grid ends after 1 of"),
        (parse_patterns, f"Pattern: A\nPattern: B\n{GRID}", "line 1: A has no grid"),
        (parse_patterns, "Pattern: A\n" + ".....\n" * 5, "line 6: this grid has no X"),
        (parse_patterns, f"Pattern: A\n{GRID}Pattern: a", "line 7: there is a pattern called a"),
        (parse_patterns, f"Pattern: A\nAny: 2\n{GRID}", "line 1: A has fewer grids"),
        (parse_patterns, "Pattern: A\nTurn: 4", "line 2: '4' is not yes or no"),
        (programme, "Game 1\nKyte: A kite", "line 2: 'Kyte' is not a pattern: did you mean Kite?"),
        (programme, "Game 1\nLine\nGame 3", "line 3: Game 2 comes next"),
        (programme, "Game 1\nGame 2\nLine", "line 1: this game needs a line under it"),
        (programme, "Game 1\nLine\nLine", "line 3: this game has Line already"),
        (programme, "Cards: 1-1000", "line 1: cards past 999 need a series"),
        (programme, "Cards: all", "line 1: 'all' is not a list of cards"),
        (programme, "#\nLetters: BING", "line 2: 'BING' is not five letters"),
        (programme, "Game 1\nLine\nTitle: Fair", "line 3: give Title before Game 1"),
        (programme, "Game 1\nLine: " + "x" * 61, "longer than 60"),
        (programme, "", "line 1: there is no game"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(parse, text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        parse(text.encode())


@pytest.mark.parametrize("start", [b"{\\rtf1 ", b"%PDF-1.4\n", b"PK\x03\x04"])
def test_a_word_processors_file_is_named_as_one(start, tmp_path):
    (tmp_path / "evening").write_bytes(start + b"Game 1\nLine: Jam\n")
    with pytest.raises(Refusal, match="line 1: this is not plain text"):
        read_file(str(tmp_path / "evening"), parse_programme)


PIECES = [*(ANCHOR + PROGRAMME).encode().splitlines(True), b"Any: 2\n", b"Turn: yes\n", b"Also:"]


@pytest.mark.parametrize(("parse", "start"), [(parse_patterns, ANCHOR), (programme, PROGRAMME)])
@given(st.booleans(), st.lists(st.sampled_from(PIECES) | st.binary(max_size=9), max_size=12))
def test_any_bytes_give_a_result_or_a_line_number(parse, start, begins_well, pieces):
    data = start.encode() * begins_well + b"".join(pieces)
    try:
        assert parse(data)
    except Refusal as refusal:
        assert 1 <= int(re.match(r"line (\d+): ", str(refusal))[1]) <= max(1, len(data))
        assert all(line.isprintable() for line in str(refusal).split("\n"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--programme bad.txt", "bad.txt, line 2: 'Lime' is not a pattern: did you mean Line?"),
        ("--patterns none.txt", "none.txt: no such file"),
        ("--win anchor", "'anchor' is not a pattern"),
        ("--letters B1NGO", "not five letters"),
        ("--print 1 --per-page 6 --printer out", "needs a PDF"),
        ("--per-page 2", "goes with --print"),
    ],
)
def test_a_bad_flag_is_a_usage_error(flags, cause, as_user, disk, capsys):
    (disk / "bad.txt").write_text("Game 1\nLime")
    with pytest.raises(SystemExit, match="2"):
        catalogue.play("robin", flags.split())
    assert cause in capsys.readouterr().err


def test_the_example_and_the_list_of_patterns_can_be_read_back(as_user, capsys):
    assert catalogue.play("robin", ["--example-programme"]) == 0
    assert len(parse_programme(capsys.readouterr().out).games) == 10
    assert catalogue.play("robin", ["--list-patterns"]) == 0
    assert list(parse_patterns(capsys.readouterr().out.encode())) == all_patterns()
