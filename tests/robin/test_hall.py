"""An evening's shape: books, the interval, jackpots, a second copy, and what the room hears."""

import re
from itertools import pairwise

import pytest
from pypdf import PdfReader

from tests.history_support import filed
from tests.robin.hall import cards_in, text_of, to_go
from tests.support import saved_match
from thsdos.games import catalogue
from thsdos.games.robin.audience import CHIME
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.pc.speaker import Speaker

PLAN = """Title: Fair
Early bird
Cards: 1-60
Line in 26 calls: £100
Line: £10
Interval: tea in the kitchen
Game 1: The big one
Balls: 90
Cards: 61-120
Line: Jam
Full house: £20
"""
FLAGS = ("--programme", "plan", "--seed", 7)


@pytest.fixture(autouse=True)
def plan(disk):
    (disk / "plan").write_text(PLAN, "utf-8")


@pytest.fixture
def heard(lines, voice):
    def spoken(*flags, typed):
        lines("robin", "--speak", *flags, typed=typed)
        return voice

    return spoken


@pytest.mark.parametrize("printer", ["books.pdf", "books.txt"])
def test_each_page_of_a_book_has_its_game_its_prizes_and_its_own_cards(printer, run, disk):
    result = run("robin", "--programme", "plan", "--books", 9, "--printer", printer)
    assert result.stdout.splitlines()[:-1] == [
        "These are in play but in no book: 55-60.",
        "These are in play but in no book: 115-120.",
    ]
    if printer.endswith("pdf"):
        pages = [page.extract_text() for page in PdfReader(disk / printer).pages]
    else:
        pages = (disk / printer).read_text("utf-8").split("\f")[:-1]
        assert max(page.count("\n") for page in pages) <= 58
    held = {}
    for page in pages:
        book, game = re.match(r"Book (\d) - (.*)", page).groups()
        prizes = "Line: £100 within 26 calls, then £10" if "Early" in game else "Line: Jam\nFull h"
        assert prizes in page
        held.setdefault((int(book), game), []).extend(map(int, re.findall(r"#(\d+)", page)))
    assert held == {
        (book + 1, game): list(range(first + 6 * book, first + 6 * book + 6))
        for book in range(9)
        for game, first in {"Early bird (1 of 2)": 1, "Game 1 (2 of 2): The big one": 61}.items()
    }


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--books 5", "add --programme FILE"),
        ("--books 61 --programme plan", "Early bird has 60 cards (1-60), which is too few"),
        ("--books 5 --programme bare", "write Cards: 1-5"),
        ("--print 1 --large", "needs a PDF"),
        ("--json", "goes with --print, --books or"),
        ("--balls 80", "75 or 90"),
        ("--balls 90 --win kite", "not a pattern of 90-ball bingo"),
    ],
)
def test_flags_that_cannot_be_obeyed(flags, cause, as_user, disk, capsys):
    (disk / "bare").write_text("Game 1\nLine")
    with pytest.raises(SystemExit, match="2"):
        catalogue.play("robin", flags.split())
    assert cause in capsys.readouterr().err


def test_each_game_has_its_own_cards_and_balls(lines, home):
    calls = [""] * 74
    typed = [*calls, "check 61", "cards 1-50", "next", "yes", "", *calls, "check 1", "record"]
    said = lines("robin", *FLAGS, typed=typed)
    match = saved_match(home)
    games = [match.position.before, match.position]
    assert [(match.own_cards_of(game), game.kind.balls, game.wins) for game in games] == [
        ("1-50", 75, ()),
        ("61-120", 90, ()),
    ]
    assert [sum(cards in line for line in said[-12:]) for cards in ("1-50", "61-120")] == [1, 1]


@pytest.mark.parametrize(("calls", "card", "prize"), [(26, 57, "£100"), (29, 4, "£10")])
def test_a_jackpot_counts_down_and_then_the_lesser_prize_is_played_for(
    calls, card, prize, simulate
):
    program = simulate("robin", *FLAGS)
    assert "Line: £100, 26 calls left" in program.text and "then £10" in program.text
    assert "Line: £100, 1 call left" in program.type("n" * 25).text
    assert "Line: £100, last call" in program.type("n").text
    assert ("jackpot has gone" in program.type("n" * (calls - 26)).text) == (calls > 26)
    assert prize in program.type(f"v{card}\r").text
    program.kill()
    assert [win["prize"] for win in filed()[0].details["winners"]] == [prize]


def test_the_interval_shows_what_comes_next_and_outlasts_a_kill(simulate):
    program = simulate("robin", *FLAGS).type("n" * 26 + "v57\r\rg")
    program.answer("y").kill()
    program = simulate("robin").type("y")
    for words in ("tea in the kitchen", "Next: Game 1, The big one", "Full house: £20"):
        assert words in program.text
    assert [len(program.type(" ").match.position.called) for _ in range(2)] == [0, 1]


@pytest.mark.parametrize(("line", "calls"), [("", 0), ("next", 0), ("interval", 0), ("call", 1)])
def test_the_ways_to_end_an_interval_in_lines(line, calls, lines, home):
    lines("robin", *FLAGS, typed=["next", "yes", line])
    match = saved_match(home)
    assert (match.position.number, len(match.position.called), match.state.interval) == (
        2,
        calls,
        "",
    )


def test_an_interval_may_be_taken_at_any_time(simulate):
    program = simulate("robin", "--view", "modern").type("nnt")
    assert "Space End the interval" in program.text and "N ends it" in program.type("b").text
    assert "N ends it" not in program.type("n").text and len(program.match.position.called) == 2


def test_a_second_copy_says_that_an_evening_is_running(play, run_process):
    first = play("robin", *FLAGS).expect("75 or 90?").type("80\r75\r").expect("call 0 of 75")
    first.type("nn").expect("call 2 of")
    notice = "ROBIN is already running: Early bird (1 of 2), 2 of 75 numbers called."
    assert notice in run_process("robin", "--view", "lines").stdout
    play("robin").expect("ROBIN is already running").kill()
    first.type("n").expect("call 3 of").kill()
    assert "already running" not in run_process("robin", "--view", "lines").stdout


def test_resuming_remembers_the_printer_in_another_folder(simulate, disk, home, monkeypatch):
    simulate("robin", *FLAGS, "--printer", "record.pdf", "--paper", "a4").type("nn").kill()
    monkeypatch.chdir(home)
    simulate("robin", env={"THSDOS_PRINTER": "other"}).type("ye").expect("record printed").kill()
    assert "Calls (2)" in text_of(disk / "record.pdf")
    assert round(PdfReader(disk / "record.pdf").pages[0].mediabox.width) == 595
    simulate("robin", "--printer", "new").type("ye").expect("printed to")
    assert "Calls (2)" in (home / "new").read_text("utf-8")


@pytest.mark.parametrize("flags", [[], ["--programme", "plan"]])
def test_resuming_takes_up_a_changed_programme(flags, lines, disk):
    lines("robin", *FLAGS, typed=[""])
    (disk / "plan").write_text(PLAN, "utf-16", newline="\r\n")
    assert "changed" not in "".join(lines("robin", "--resume", *flags, typed=[]))
    (disk / "plan").write_text(PLAN.replace("Jam", "Honey"), "utf-8")
    said = lines("robin", "--resume", *flags, typed=["programme"])
    assert "plan has changed. The games not yet begun follow it." in said
    assert "Honey" in said[-1]


def test_one_card_in_play_is_said_to_be_only_one(simulate, lines):
    notice = "Only card 60 is in play. For 60 cards, give 1-60."
    assert notice in lines("robin", "--cards", 60, typed=[])
    assert notice in lines("robin", typed=["cards 60"])
    assert notice in simulate("robin", "--cards", 60).text
    assert notice in simulate("robin", "--view", "modern").type("i60\r").text


def test_the_room_hears_it_all(heard):
    typed = [*[""] * 29, "check 1", "check 57", "check 4", "check 16", "refuse", "take back"]
    said = heard(*FLAGS, typed=[*typed, "", "undo", "next", "", "next", "yes", "new"])
    assert said[15] == "Under the O, 23. 10 calls left for the jackpot."
    assert said[26] == "Under the I, 51. The jackpot has gone. The prize is now £10."
    tie = "Card 16 wins. It is a tie with card 4. The prize is £10, shared by 2: £5 each."
    game = "Game 1 (2 of 2): The big one. This is 90-ball bingo. The tickets are 61-120. "
    game += "Playing for a line. Prize: Jam."
    assert said[29:] == [
        "Card 1 is not a winner. Play on.",
        "Card 57 is late. Play on.",
        "Card 4 wins. The prize is £10.",
        tie,
        "Card 16 is refused. Line is won by card 4. Prize: £10.",
        f"The ruling is taken back. {tie}",
        "Under the N, 61",
        "N 61 is withdrawn. Do not mark it.",
        "Interval: tea in the kitchen. "
        "Next is Game 1, The big one: Line for Jam; Full house for £20.",
        f"The interval is over. {game}",
        "Playing for a full house. Prize: £20.",
        f"A new game. {game}",
    ]


def test_a_chime_a_slower_voice_and_each_number_twice(heard, monkeypatch):
    tunes = []
    monkeypatch.setattr(Speaker, "play", lambda _, tune: tunes.append(tune))
    typed = ["", "chime off", "twice", "slow voice off", "traditional", ""]
    said = heard("--seed", 7, "--chime", "--slow-voice", "--twice", typed=typed)
    assert said == ["slowly: Under the O, 25. O 25", "Burlington Bertie, under the O, 30"]
    assert tunes == [CHIME]


def test_a_blind_player_hears_their_card_and_what_it_needs(lines, disk):
    catalogue.play("robin", ["--print", "57", "--printer", f"{disk}/card.pdf"])
    [card] = cards_in(disk / "card.pdf").values()
    said = lines(
        "robin", "--seed", 7, typed=["follow 57", *[""] * 25, "card", "", "follow off", ""]
    )
    called = []
    for line, following in pairwise(said):
        if call := re.fullmatch(r"Call \d+: under the . (\d+)\.", line):
            called.append(int(call[1]))
            news = f"{call[1]} is on card 57. Card 57 needs {to_go(card, called, 'Line')} more"
            assert following.startswith(news) == (called[-1] in card) or len(called) == 26
    assert said[said.index("Card 57.") + 3 :][:4] == [
        "Row 3: 2 marked, 21, free space, 51, 63.",
        "Row 4: 1, 29 marked, 38, 50 marked, 73.",
        "Row 5: 12, 28, 37 marked, 55, 69 marked.",
        "Card 57 needs 1 more for a line: 7 or 38.",
    ]
    assert "38 is on card 57. Card 57 has a line: call out!" in said
    ticket = lines("robin", "--balls", 90, typed=["ticket 1"])
    assert ticket[-4] == f"Row 1: {', '.join(str(n) for n in KINDS[90].card_rows(1)[0] if n)}."


def test_a_pattern_with_many_forms_says_so(simulate):
    program = simulate("robin", "--view", "modern")
    assert "any of these" in program.text and "any of these" not in program.type("pff\r").text


@pytest.mark.parametrize("size", [(80, 24), (85, 32), (102, 38), (128, 48), (240, 67), (81, 90)])
@pytest.mark.parametrize(("balls", "claim"), [(75, "57"), (75, "2 25 31 58 66"), (90, "4")])
def test_a_claims_numbers_are_all_large_or_all_plain_and_none_is_lost(size, balls, claim, simulate):
    program = simulate("robin", "--view", "modern", "--balls", balls, "--seed", 7, size=size)
    program.type("n" * 26 + f"v{claim}\r")
    verdict = program.loop.play.view.window.verdict
    text = "\n".join(program.lines[1:-3])
    assert all(word in text for word in verdict.words.split())
    numbers = {str(number) for number in verdict.numbers if number}
    numbers -= set(re.findall(r"\d+", verdict.words + verdict.timing))
    assert len(numbers & set(re.findall(r"\d+", text))) in (0, len(numbers))
