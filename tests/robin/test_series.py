"""Each game of a series has its own cards."""

import hashlib
import json
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from tests.history_support import filed
from tests.robin.hall import to_go
from tests.support import saved_match

PLAN = "Series: March 2027\nBalls: {balls}\nCards: {cards}\nGames 1-3: Line £5\n"


@pytest.fixture
def robin(run, disk):
    def ran(*flags, balls=90, cards="1-60", plan=PLAN):
        (disk / "plan").write_text(plan.format(balls=balls, cards=cards), "utf-8")
        return run("robin", "--programme", "plan", *flags)

    return ran


def numbers(card):
    return [number for row in card["rows"] for number in row if number]


@pytest.mark.parametrize("balls, digest", [(75, "7679333eccc52b22"), (90, "81e271f8c26c1c2b")])
def test_they_never_change_and_no_two_are_alike(balls, digest, robin):
    said = robin("--print", "1-300,9991-9999", "--json", balls=balls).stdout
    assert len({frozenset(numbers(card)) for card in json.loads(said)}) == 3 * 309
    assert hashlib.sha256(said.strip().encode()).hexdigest()[:16] == digest


def test_a_book_has_the_same_numbers_on_every_page_and_each_page_is_a_strip(robin, disk):
    cards = json.loads(robin("--books", 10, "--json").stdout)
    assert [(one["book"], one["game"], one["card"]) for one in cards] == [
        (book + 1, game, 6 * book + n)
        for book in range(10)
        for game in (1, 2, 3)
        for n in range(1, 7)
    ]
    for first in range(0, len(cards), 6):
        assert sorted(n for one in cards[first : first + 6] for n in numbers(one)) == [
            *range(1, 91)
        ]
    assert {sum(map(bool, row)) for one in cards for row in one["rows"]} == {5}
    assert [path.name for path in disk.iterdir()] == ["plan"]
    assert json.loads(robin("--books", 10, "--book", 4, "--json").stdout) == cards[54:72]


def test_they_follow_from_the_series_the_game_and_the_number_alone(robin, run):
    def cards(*flags, **settings):
        return [
            one["rows"]
            for one in json.loads(robin(*flags, "--print", 7, "--json", **settings).stdout)
        ]

    march = cards()
    assert (
        cards("--series", " MARCH2027 ", plan="Balls: 90\nGame 1: House\nGame 2: Line") == march[:2]
    )
    assert not [card for card in cards("--series", "April 2027") if card in march]
    alone = run("robin", "--series", "march 2027", "--balls", 90, "--print", 7, "--json")
    assert json.loads(alone.stdout)[0]["rows"] == march[0]
    twice = cards(plan="Series: x\nBalls: 90\nFlyer: Line £5\n\nFlyer: Line £5")
    assert twice[0] != twice[1]


@pytest.mark.parametrize("printer", ["books.pdf", "books.txt"])
def test_each_card_shows_its_series_and_game(printer, robin, disk):
    robin("--books", 10, "--book", 2, "--title", "T" * 60, "--printer", printer)
    if printer.endswith("pdf"):
        pages = [page.extract_text() for page in PdfReader(disk / printer).pages]
    else:
        pages = (disk / printer).read_text("utf-8").split("\f")[:-1]
    assert [page.count(f"March 2027, Game {n}") for n, page in enumerate(pages, 1)] == [6, 6, 6]
    assert {tuple(re.findall(r"#(\d+)", page)) for page in pages} == {tuple(map(str, range(7, 13)))}


def test_without_a_series_the_host_is_told_that_the_pages_repeat(robin):
    plain = PLAN.partition("\n")[2]
    assert "Series:" in robin("--books", 10, "--printer", "out", plan=plain).stdout
    assert "Series:" not in robin("--books", 10, "--printer", "out").stdout
    result = robin("--books", 10, "--json", plan=plain)
    assert "Series:" in result.stderr and len(json.loads(result.stdout)) == 180


def test_strips_are_never_broken_quietly(robin):
    result = robin("--books", 70, "--json", cards="1-360")
    assert result.returncode == 2 and "1-420" in result.stderr and not result.stdout
    assert "not a whole strip" in robin("--books", 120, "--json", cards="1-360").stderr


@pytest.mark.parametrize(
    "flags", [["--print", 1000], ["--cards", "1-1000"], ["--print", 1000, "--json"]]
)
def test_cards_past_999_need_one(flags, run, lines):
    result = run("robin", *flags)
    assert result.returncode == 2 and "need a series" in result.stderr
    typed = ["cards 1-1000", "card 1000", "print 1000"]
    assert sum("need a series" in line for line in lines("robin", typed=typed)) == 3


def test_a_claim_is_judged_by_the_page_of_its_game_even_if_one_is_dropped(robin, lines, disk, home):
    pages = json.loads(robin("--print", 2400, "--json", balls=75, cards="1-2400").stdout)
    first, _, third = ([n or 0 for row in one["rows"] for n in row] for one in pages)
    assert to_go(third, first[:5], "Line")
    lines("robin", "--programme", "plan", "--cage", typed=[*first[:5], "check 2400"])
    match = saved_match(home)
    (disk / "plan").write_text(PLAN.format(balls=75, cards="1-2400").replace("1-3", "1-2"), "utf-8")
    typed = ["next", *first[:5], "check 2400"]
    assert "not yet" in lines("robin", "--resume", typed=typed)[-1]
    assert [(one.details["series"], one.players) for one in filed()] == [
        ("March 2027", ["Card 2400"])
    ]
    settings = match.settings
    dropped = replace(
        settings, programme=(settings.programme[0], replace(settings.programme[2], label="Game 3"))
    )
    assert dropped.kind_of(2, 75).card(2400) == third


def test_an_evening_keeps_its_series(lines, robin, disk, home):
    robin("--books", 1, "--json")
    lines("robin", "--programme", "plan", typed=[""])
    assert "keeps the cards" in " ".join(lines("robin", "--resume", "--series", "April", typed=[]))
    (disk / "plan").write_text((disk / "plan").read_text("utf-8").replace("March", "May"), "utf-8")
    assert "series cannot change" in " ".join(lines("robin", "--resume", typed=[""]))
    assert saved_match(home).settings.series == "March 2027"


def test_a_series_spelt_another_way_is_the_same_on_resuming(lines, robin, disk):
    robin("--books", 1, "--json")
    lines("robin", "--programme", "plan", typed=[""])
    assert "keeps" not in " ".join(lines("robin", "--resume", "--series", "MARCH2027", typed=[]))
    (disk / "plan").write_text((disk / "plan").read_text("utf-8").replace("h 2", "h2"), "utf-8")
    assert "follow it" in " ".join(lines("robin", "--resume", typed=[]))
