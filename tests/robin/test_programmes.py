"""Programmes as volunteers write them."""

import json
import re
from zipfile import ZipFile

import pytest

from tests.support import DATA
from thsdos.games import catalogue
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.programme import report
from thsdos.games.robin.programme.reader import MOST_LINES, parse_programme
from thsdos.games.robin.programme.text_file import decoded
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

SAMPLES = DATA / "robin/programmes"
MEANINGS = json.loads((SAMPLES / "meanings.json").read_text("utf-8"))
READ_AS = {  # where the meanings leave it open
    "unknown-rule.txt": [[["Row or column", "£5", None]]],
    "parts.txt": [
        [["Line", "$20", None]],
        [["T", "$25", None], ["H", "$25", None]],
        [["Line", "$20", None]],
    ],
}


def understood(text):
    """Games are parted by a bar, and a jackpot's calls follow its prize."""
    return " | ".join(
        "; ".join(
            f"{one['pattern']}={one['prize']}" + (f"@{one['within']}" if one["within"] else "")
            for one in game["prizes"]
        )
        for game in report.as_data(parse_programme(text))["games"]
    )


@pytest.fixture
def checked(as_user, capsys):
    def check(path, *flags):
        try:
            status = catalogue.play("robin", ["--check-programme", str(path), *flags])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return check


@pytest.mark.parametrize("name", MEANINGS)
def test_the_samples(name, checked):
    status, out, err = checked(SAMPLES / name, "--json")
    meaning = MEANINGS[name]
    if "refused" in meaning:
        assert (status, out) == (2, "") and all(words in err for words in meaning["refused"])
        return
    read = json.loads(out)
    games = [[list(prize.values()) for prize in game["prizes"]] for game in read["games"]]
    known_as = KINDS[75].patterns().find
    meant = meaning.get("games") or READ_AS[name]
    assert games == [[[known_as(one).name, *rest] for one, *rest in game] for game in meant]
    if "interval_before" in meaning:
        after = [place for place, game in enumerate(read["games"], 1) if game["after_interval"]]
        assert after == meaning["interval_before"]
    assert read["title"] == meaning.get("title", "")


def test_the_check_shows_all_that_was_understood(checked, disk):
    (disk / "plan").write_text(
        "SPRING FAIR\nDoors open at 7\nCards: 1-60\n\nEarly bird\nLine\n\nTea break\n"
        "Game 1: Big one (90-ball)\nTickets: 61-120\nHouse in 50 calls: £99, otherwise £9",
        "utf-8",
    )
    assert checked(disk / "plan", "--letters", "bingo")[1].splitlines() == [
        "SPRING FAIR",
        "2 games of 75-ball bingo, under the letters BINGO, unless a game says otherwise.",
        "Cards in play: 1-60.",
        "",
        "Early bird (1 of 2)",
        "  Line (no prize is named)",
        "",
        "Tea break",
        "",
        "Game 1 (2 of 2): Big one",
        "  This game is 90-ball bingo.",
        "  Tickets in play: 61-120.",
        "  Full house: £99 within 50 calls, then £9",
        "",
        "Please look at these:",
        "  line 2: 'Doors open at 7' is no game or prize, and is left out",
    ]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("Line £5 Full house £20", "Line=£5; Full house=£20"),
        (
            "Line - 50p / Two lines - £1 / House - £1,000",
            "Line=50p; Two lines=£1; Full house=£1,000",
        ),
        ("Line (£5), full house (Hamper)", "Line=£5; Full house=Hamper"),
        ("Line and full house", "Line=; Full house="),
        ("Line, two lines & a full house", "Line=; Two lines=; Full house="),
        ("Bingo, double bingo, coverall", "Line=; Two lines=; Full house="),
        ("Either diagonal £1\nF/H £2", "Diagonal=£1; Full house=£2"),
        ("Line, kite, X", "Line=; Kite=; X="),
        ("Line then kite", "Line=; Kite="),
        ("Line / Full house: £5 / £20", "Line=£5; Full house=£20"),
        ("Line, full house - £5 each", "Line=£5; Full house=£5"),
        ("£5 for a line, £20 for a full house", "Line=£5; Full house=£20"),
        ("Chocolates for any line", "Line=Chocolates"),
        ("Line ........ £5", "Line=£5"),
        ("Regular bingo pays $25", "Line=$25"),
        ("X-Pattern – 7,50 €", "X=7,50 €"),
        ("• Letter S = $5", "S=$5"),
        ("2. Block of 8 (Wine)", "Eight pack=Wine"),
        ("1st prize: 1 line - Jam", "Line=Jam"),
        ("Pattern: Kite\nPrize: Jam", "Kite=Jam"),
        ("Line (no free space): $5", "Hard way=$5"),
        ("Letter T, any direction - $5", "Crazy T=$5"),
        ("Line or 4 corners: $5", "Line or corners=$5"),
        ('Line: "Scarf, diagonal stripes"', 'Line="Scarf, diagonal stripes"'),
        (
            "Coverall (52 numbers or less) - $500\nConsolation: $100",
            "Full house=$500@52; Full house=$100",
        ),
        ("Coverall - 52 #s - $500\nCoverall after 52: $100", "Full house=$500@52; Full house=$100"),
        ("Coverall: $500 in 52, otherwise $100", "Full house=$500@52; Full house=$100"),
        ("Coverall: $500 if won in 52 calls ($100 after)", "Full house=$500@52; Full house=$100"),
        ("Coverall $500 in 52 numbers or $100", "Full house=$500@52; Full house=$100"),
        ("Coverall\n$500 in 52 numbers\n$100 consolation", "Full house=$500@52; Full house=$100"),
        ("House: £9\nJackpot: £99 within 45 calls", "Full house=£99@45; Full house=£9"),
        ("1st prize (one line): £5, 2nd prize (house) £9", "Line=£5; Full house=£9"),
        ("£1 line, £2 house", "Line=£1; Full house=£2"),
        ("a) Line\nb) Two lines", "Line=; Two lines="),
        ("Coverall: Hamper (52 balls)", "Full house=Hamper@52"),
        ("House £20 (£75 if called in 44 numbers)", "Full house=£75@44; Full house=£20"),
        ("House: $200 in 55 calls or $50 thereafter", "Full house=$200@55; Full house=$50"),
        ("Coverall\n50 numbers or less $250\nOtherwise $75", "Full house=$250@50; Full house=$75"),
        ("Line: £1\nJackpot: house in under 50 balls £99", "Line=£1; Full house=£99@49"),
        (
            "House in 55 calls: £2\nLine\nHouse\nHouse in 50 calls: £3",
            "Line=; Full house=£3@50; Full house=£2@55",
        ),
    ],
)
def test_prizes_under_a_game(line, meaning):
    assert understood(f"Game 1\n{line}") == meaning


@pytest.mark.parametrize(
    "text",
    [
        "Game One - Line - £5\nGame Two - Kite - Jam",
        "GAME #1 (blue): Line £5\nGame No. 2: For the children - Kite - Jam",
        "First game: Line (£5)\n2nd game: Kite (Jam)",
        "7.30pm Game 1: Line - £5\n8:00 Game 2: Kite - Jam\nThank you for coming!",
        "Bingo\n=====\n**Game 1**\n- Line: £5\n--- INTERVAL ---\nRaffle\n**Game 2**\n- Kite: Jam",
        "1) Line: £5\n15 minute break\n2) Kite: Jam",
        "1 Line £5\n2 Kite - Jam",
        "Early Bird: Line - £5\nGame 1: Kite - Jam",
        "Game 1: Line\nPrize: £5\n\nThe last laugh\nKite: Jam",
        "Game 1\nLine: £5\nInterval\nGame 1\nKite: Jam",
        "Early birds\n1. Line - £5\nRegular games\n1. Kite - Jam",
        "Game 1: Jackpot line - £5\nGame 2: Special (kite) - Jam",
        "Game,Line prize,Kite prize\n1,£5,\n2,,Jam",
        "#1 Regular:- £5\nAFTERNOON TEA\n#2 Kite:- Jam",
        "1,Line,£5\n2,Kite,Jam",
        "sep=;\nGame;Pattern;Prize\n1;Line;£5\n;Interval;\n2;Kite;Jam\n;Total;£5",
        "Fair,,\n\n#,Prize (£),Pattern,Donor\n1,5,Line,Ann\n2,Jam,Kite,Bob",
        "Game\tLine\tKite\n1\t£5\t\n2\t-\tJam",
        "Game,Name,Pattern,Prize\n# a note, with a comma\n１.0,,Line,£5\n,Flyer,Kite,Jam",
        "Pattern,Prize\nLine,£5\nKite,Jam",
        "| Game | Pattern | Prize |\n|---|---|---|\n| Game 1 | Line | £5 |\n| 2 | Kite | Jam |",
    ],
)
def test_the_forms_of_a_whole_file(text):
    assert understood(text) == "Line=£5 | Kite=Jam"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("All games: Line £5, X £9\nGames 1-2", "Line=£5; X=£9 | Line=£5; X=£9"),
        ("All other games:\nLine £5\nGame 1\nGame 2: X £9", "Line=£5 | X=£9"),
        ("All games pay $50\nGame 1: X\nGame 2: T $9", "X=$50 | T=$9"),
        ("Game,Line\nAll games,£5\n1-2,", "Line=£5 | Line=£5"),
        ("Early bird\n1st prize (line): £5", "Line=£5"),
        (
            "Games 1-2 pay $1 a line and $3 a house",
            "Line=$1; Full house=$3 | Line=$1; Full house=$3",
        ),
        ("Game 1 & 2: Line £5", "Line=£5 | Line=£5"),
        ("Game 1A: Line £5\nGame 1B: Line £6", "Line=£5 | Line=£6"),
        ("Game 1: X £5\nGame 2\nSame card\nHouse £9", "X=£5; Full house=£9"),
        ("Game 1: X £5\nGame 2: T £6\nHouse £9 (same card)", "X=£5 | T=£6; Full house=£9"),
        ("Game 1: X £5\nInterval flyer: House £9", "X=£5 | Full house=£9"),
        (
            "Game 1: X\n\nGame 2\nLine\nSnowball: £9 for a house in 50 calls",
            "X= | Line=; Full house=£9@50",
        ),
        ("Game,Line\n1,£5\nInterval,Tea\n2,£6", "Line=£5 | Line=£6"),
        ("Game,Pattern,Prize,Limit,Consolation\n1,X,£9,30,£5", "X=£9@30; X=£5"),
        (
            "Game,House,Line,X,Jackpot,Calls\n1,£9,£5,0,£99,50.0",
            "Line=£5; Full house=£99@50; Full house=£9",
        ),
        ("Game,Line,#Cost\n1,£5,£1", "Line=£5"),
        ("Balls: 90\nGame 1: 4 corners £5, line £6", "Four corners=£5; Line=£6"),
    ],
)
def test_what_is_said_of_other_games(text, meaning):
    assert understood(text) == meaning


@pytest.mark.parametrize(
    "game", [": Line £5 (blue page)", "\nBlue page\nLine £5", ": Line (blue page): £5"]
)
def test_a_pages_colour_names_its_game(game):
    [planned] = parse_programme(f"Game 1{game}").games
    assert (planned.name.lower(), str(*planned.stages)) == ("blue page", "Line: £5")


@pytest.mark.parametrize(
    ("words", "coin"), [("10p", 10), ("50c", 50), ("£1", 100), ("0.05", 5), ("€0,5", 50)]
)
def test_the_series_and_the_coin(words, coin):
    for text in (
        f"Series: March 2027\nRound to: {words}\nGame 1: Line",
        f"Series;March 2027\nRound to;{words}\nGame;Line\n1;£5",
    ):
        plan = parse_programme(text)
        assert (plan.series, plan.coin, plan.title, plan.notes) == ("March 2027", coin, "", [])
    assert parse_programme("Game 1: Line").coin == 1


@pytest.mark.parametrize(
    ("text", "flags", "assumed"),
    [
        ("Game 1: Line, four corners, house", [], True),
        ("Game 1: Line", ["--balls", "75"], False),
        ("Balls: 75\nGame 1: Line", [], False),
        ("Letters: BINGO\nGame 1: Line", [], False),
        ("Game 1: Line\nGame 2: Kite", [], False),
    ],
)
def test_the_check_says_if_the_balls_are_left_open(text, flags, assumed, checked, disk):
    (disk / "plan").write_text(text)
    assert ("does not say how many balls" in checked("plan", *flags)[1]) == assumed
    assert json.loads(checked("plan", "--json", *flags)[1])["balls_assumed"] == assumed


@pytest.mark.parametrize(("answers", "noun"), [(["80", "90"], "Ticket #1"), (None, "FREE")])
def test_only_a_terminal_is_asked_how_many_balls(answers, noun, as_user, disk, monkeypatch):
    (disk / "plan").write_text("Cards: 1-1\nGame 1: Line")
    typed = list(answers or ())
    monkeypatch.setattr(console, "is_interactive", lambda: answers is not None)
    monkeypatch.setattr(console, "ask", lambda _: typed.pop(0))
    assert catalogue.play("robin", ["--programme", "plan", "--books", "1", "--printer", "out"]) == 0
    assert noun in (disk / "out").read_text("utf-8")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_is_read_as_its_table_and_no_currency_is_guessed(kind, checked):
    read = json.loads(checked(SAMPLES / f"currency-cells.{kind}", "--json")[1])
    assert read == report.as_data(
        parse_programme(
            "Spring Fair\nBalls,90\n\nGame,Time,Line,Full house (£),Jackpot (£),Calls\n"
            '1,19:30,5,7.50\nInterval\n2,20:15,"Tea, cake and a ""mug""",20,1000,50'
        )
    )
    assert [one["prize"] for one in read["games"][0]["prizes"]] == ["5", "£7.50"]
    assert "line 4: a number under 'Line' has no currency" in read["notes"][0]


@pytest.mark.parametrize(
    ("kind", "old", "new", "cause"),
    [
        ("xlsx", b'r="F7"', b'r="XFD1048576"', "may have 2,000 rows"),
        ("xlsx", b"<sheetData>", b"<sheetData>" + b" " * 5_000_000, "too big"),
        ("xlsx", b't="n"', b't="e"', "a formula here has an error"),
        ("xlsx", b"</c>", b"</row>", "damaged"),
        (
            "ods",
            b"<table:table-row ",
            b'<table:table-row table:number-rows-repeated="9999" ',
            "rows",
        ),
    ],
    ids=range(5),
)
def test_a_huge_or_damaged_workbook_is_refused(kind, old, new, cause, checked, disk):
    whole = ZipFile(SAMPLES / f"currency-cells.{kind}")
    with whole, ZipFile(disk / "plan", "w") as changed:
        for part in whole.infolist():
            changed.writestr(part, whole.read(part).replace(old, new, 1))
    status, _, err = checked("plan")
    assert status == 2 and cause in err


def test_games_that_are_alike_and_a_game_over_several_rows():
    assert understood("Games 1-2: Line - £5\nGame 3: X - £6") == "Line=£5 | Line=£5 | X=£6"
    assert (
        understood("Game 1: Line - £5\nGame 1: X - £6\nHouse: £7") == "Line=£5; X=£6; Full house=£7"
    )
    sheet = 'Game,Pattern,Prize,Calls\n1,House,"£1,000",50\n,House,"Tea,\ncake",'
    assert understood(sheet) == "Full house=£1,000@50; Full house=Tea, cake"


@pytest.mark.parametrize(
    ("heading", "line", "name", "meaning"),
    [
        ("Game 1: Four corners", "Four corners: £5", "Four corners", "Four corners=£5"),
        ("Game 1: Heart", "Line: Roses", "Heart", "Line=Roses"),
        ("Game 1: The hard way", "Hard way: £5", "The hard way", "Hard way=£5"),
        ("Game 1: Jackpot - £100", "House: £100", "Jackpot - £100", "Full house=£100"),
        ("Game 1: Wine", "Line: Wine", "Wine", "Line=Wine"),
        ("Game 1", "Line: Kite", "", "Line=Kite"),
        ("Game 1", "Line, a kite", "", "Line=a kite"),
        ("Game 1", "Line - Sweets, kite", "", "Line=Sweets, kite"),
        ("Game 1", "Line, picture frame", "", "Line=picture frame"),
        ("Game 1", "Hard way\t6 pack", "", "Hard way=6 pack"),
        ("Game 1", "Line: Green card holder", "", "Line=Green card holder"),
        ("Game 1", "Line: 20", "", "Line=20"),
        ("Game 1", "Line: 3 balls of wool", "", "Line=3 balls of wool"),
        ("Game 1", "Line: 3 in 1 oil", "", "Line=3 in 1 oil"),
        ("Game 1", "Line: Voucher - £10", "", "Line=Voucher - £10"),
        ("Game 1", "Line: £5 and a £10 voucher", "", "Line=£5 and a £10 voucher"),
        ("Game 1", "Line - Book: War and Peace", "", "Line=Book: War and Peace"),
        ("Game 1", "Line: Washing line", "", "Line=Washing line"),
        ("Game 1", "Line: Two wines", "", "Line=Two wines"),
    ],
)
def test_what_an_earlier_release_read_rightly_means_the_same(heading, line, name, meaning):
    text = f"{heading}\n{line}"
    assert (parse_programme(text).games[0].name, understood(text)) == (name, meaning)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Game 1\nLine, no corners: £5", "line 2: 'no corners' might be a rule"),
        ("Game 1\nLine: £5 (diagonals count)", "might be a rule"),
        ("Game 1\nStamp (top right) - £5", "'top right' might be a rule"),
        ("Game 1\nLine - juniors - £5", "'juniors' might be a rule"),
        ("Game 1: No diagonals\nLine: £5", "line 1: 'No diagonals' might be a rule"),
        ("Game 1\nLine: £5\nNo diagonals", "line 3: 'No diagonals' might be a rule"),
        ("Game 1\nLine: £5\n(hard way)", "line 3: '(hard way)'"),
        ("Game 1: Jackpot in 50 calls\nHouse: £5", "might be a rule"),
        ("Fair\nAll games are the hard way\nGame 1\nLine", "line 2: 'All games are"),
        ("Game,Pattern,Prize,Notes\n1,Line,£5,no free space", "'no free space' might be a rule"),
        ("Game 1\nCoverall 52: $500", "52 might be a count of calls or a prize"),
        ("Game 1\nCoverall (52)", "52 might be a count"),
        ("60 cards\nGame 1\nLine", "write 1-60 for 60 cards"),
        ("Game 1\nLine, full house: £20", "might be for Full house alone or for Line too"),
        ("Game 1\nLine and four corners: £5", "'and four corners' might be a rule"),
        ("Game 1\nLine: £5, Ful house: £20", "did you mean Full house?"),
        ("Game 1\nLine: £5, Anchor: £20", "'Anchor' is not a pattern"),
        ("Game 1\nLine £5, Anchor £20", "'Anchor' is not a pattern"),
        ("Game 1: Line, house\nPrizes: £5, £20", "give the prizes a line each"),
        ("Number of cards: 60\nGame 1\nLine", "write 1-60"),
        ("Game 1\nLine - under 12s only - Jam", "'under 12s only' might be a rule"),
        ("Game 1\nLine £5, Full house Meat tray", "put a colon between"),
        ("Game 1\nLine, too lines, full house", "did you mean Two lines?"),
        ("Game 1: Lien - £5\nHouse: £20", "line 1: 'Lien' is not a pattern"),
        ("Game 1\nLine\nAnchor\nHouse", "line 3: 'Anchor' is not a pattern"),
        ("Fair\nLine: £5\nKite: £5", "line 2: this prize is in no game"),
        ("Game 1\nLine\nInterval\nKite", "line 4: this prize is in no game"),
        ("Game 1\nLine: £5\nConsolation: £1", "line 3: say which pattern wins this"),
        ("Game 1\nHouse in 23 calls: £5", "from 24 to 74 calls, not 23"),
        ("Game 1\nHouse in 50 calls: £50 / £5", "a line each"),
        ("Balls: 90\nGame 1\nKite", "line 3: 'Kite' is not a pattern of 90-ball bingo"),
        ("Balls: 80\nGame 1\nLine", "it has 75 or 90 balls"),
        ("Game,Pattern\n1,Line\n#REF!,Kite", "line 3: '#REF!' is a formula's error"),
        ('Game,Pattern,Prize\n1,Line,"Jam\n2,Kite,Tea', "line 2: a quotation mark here"),
        ("Early bird: Anchor - £5\nGame 1\nLine", "line 1: 'Anchor' is not a pattern"),
        ("Game,Pattern\n,Line\n1,Kite", "line 2: this prize is in no game"),
        ("Game,Pattern,Prize\n1,Line,Tea, cake", "put its prize in quotes"),
        ("Game 1\nCoverall: $500 (52)", "52 might be a count"),
        ("Game 1\nCoverall: Hamper/52", "52 might be a count"),
        ("Game 1\nLine: £5 rising", "'rising' might be a rule"),
        ("Game 1\nHouse: £20 (two lines)", "line 2: 'two lines'"),
        ("Game 1\nLine: £5 two lines", "for Line alone or for Two lines too"),
        ("Game 1\nHouse: £20\nHouse in 50 calls: £50 extra", "write all that is won"),
        ("Game 1\nHouse: £20, plus £50 jackpot in 50 calls", "line 2: "),
        ("Game 1\nCoverall $500/$100 in 52 numbers", "below its usual prize"),
        ("Game 1\nHouse in 50 calls: £9\nHouse after 55: £5", "'after 55' needs its jackpot"),
        ("Game 1\nLine: £5\nSnowball £120 in 52 numbers", "line 3: say which pattern"),
        ("Game 1\nHouse: £5\nSnowball: £99 for a house in 52 calls", "a game of its own"),
        ("Game 1: X\nGame 2 (keep your cards): House £9", "'(keep your cards)' might be a rule"),
        ("Game 1: X £5 (same card)", "line 1: put this game's prizes under the one before"),
        ("Games 1-4: X\nInterval after games 1 and 3\nGame 5: X", "line 2: 'Interval after"),
        ("Games 1 and 3: X", "games that are apart"),
        ("10 games: Line £5", "as in Games 1-5"),
        ("All games: Line £5\nGame 1: X £9", "line 2: all games have Line"),
        (
            "Fair\nEvery winner gets £5\nGame 1: X",
            "line 2: 'Every winner gets £5' might be a prize",
        ),
        ("Game,Line,Rollover fund\n1,£5,100", "line 2: '100' is under 'Rollover fund'"),
        ("Game,Line,House,Calls\n1,£5,£9,50", "needs the columns Full house, Jackpot"),
        ("Game,Line,House,Jackpot,Calls\n1,£5,,£99,50", "needs the columns Full house, Jackpot"),
        ("Game,House,Jackpot\n1,£5,£99", "a Jackpot with no limit"),
        ("Game,Pattern,Goodies\n1,Line,Jam", "'Jam' is under 'Goodies'"),
        ("Game 1\nCoverall: TV (limit 52)", "'limit 52' might be a rule"),
        ("Game 1\nLine: Wine Full house: Hamper", "line 2: 'Wine Full house: Hamper'"),
        ("Game 1: X £5\nGame 2: X - ditto", "line 2: 'ditto'"),
        ("Game 1\nHouse: £20\nBonus £50 for a house in 50 calls", "line 3: 'Bonus £50"),
        ("Early birds (3 games): Line £5", "might be several games"),
        ("Game,Line\n1E+00,£5", "line 2: "),
        ("Game 1: X 50p each, T A hamper", "'T A hamper' is not a prize"),
        ("Game 1: X £5, Kite box of chocolates", "put a colon between"),
        ("Round to: 5\nGame 1: X", "line 1: '5' is not a coin"),
        ("Games 1-999999999\nLine", "99 games at most"),
        ("x\n" * (MOST_LINES + 1), "2,000 lines at most"),
    ],
    ids=lambda text: text[:40],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        parse_programme(text)


def test_what_is_left_out_or_could_be_misread_is_pointed_out(lines, disk):
    sheet = "Game,Description,Pattern,Donor\n1,Easy,Line,Ann\n,All of it,House,Bob"
    assert understood(sheet) == "Line=; Full house="
    assert parse_programme(sheet).notes == ["line 1: the column 'Donor' is left out"]
    (disk / "plan").write_text(text := "Game 1: Kite\nLine, diamond", "utf-8")
    assert [note[:22] for note in parse_programme(text).notes] == [
        "line 1: 'Kite' is take",
        "line 2: 'diamond' is t",
    ]
    assert "has 2 lines to look at" in lines("robin", "--programme", "plan", typed=[])[1]


def test_every_mistake_is_reported_once():
    with pytest.raises(Refusal) as refused:
        parse_programme("Cards: 60\nGame 1\nLien\nGame 3\nGame 4: Kyte - £5\nGame 5\nLine\nLine")
    lines = re.findall(r"^line (\d+)", str(refused.value), re.M)
    assert lines == ["1", "3", "4", "4", "5", "8"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("prize", ["€20", "£5", "Café crème", "“Tea” – 50¢"])
def test_money_and_accents_survive_every_encoding(prize, encoding):
    text = f"Game 1\nLine: {prize}, House: {prize}\n" * 3
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Straight line", "Line"),
        ("Regular bingo", "Line"),
        ("ANY 2 LINES", "Two lines"),
        ("9 pack", "Nine pack"),
        ("6-pack", "Six pack"),
        ("Block of 8", "Eight pack"),
        ("Top & bottom", "Top and bottom"),
        ("X-Pattern", "X"),
        ("the letter O", "Frame"),
        ("Cover-all", "Full house"),
        *((f"letter {letter}", letter) for letter in "ABCDEFGHIJKLMNPQRSTUVWXYZ"),
    ],
)
def test_the_names_that_halls_use(typed, name):
    assert KINDS[75].patterns().find(typed).name == name


@pytest.mark.parametrize("typed", ["7 pack", "Five lines", "Crazy W", "Small heart", "Speed bingo"])
def test_a_name_that_is_simply_another_gets_no_suggestion(typed):
    with pytest.raises(Refusal, match="see robin --list-patterns"):
        KINDS[75].patterns().find(typed)


@pytest.mark.parametrize(
    ("name", "ways", "squares"),
    [
        ("Block of four", 16, 4),
        ("Eight pack", 16, 8),
        ("Hard six pack", 12, 6),
        ("Row or column", 10, 5),
    ],
)
def test_a_block_may_lie_anywhere(name, ways, squares):
    shapes = KINDS[75].patterns().find(name).shapes
    assert [shape.bit_count() for shape in shapes] == [squares] * ways
