"""Programmes as volunteers write them."""

import json
import re

import pytest

from tests.support import DATA
from thsdos.games import catalogue
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.programme import report
from thsdos.games.robin.programme.reader import MOST_LINES, parse_programme
from thsdos.games.robin.programme.text_file import decoded
from thsdos.pc.refusal import Refusal

SAMPLES = DATA / "robin/programmes"
MEANINGS = json.loads((SAMPLES / "meanings.json").read_text("utf-8"))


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
    assert games == meaning.get("games", [[["Row or column", "£5", None]]])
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
        ("Game,Pattern\n1,Line\n#REF!,Kite", "line 3: '#REF!' is not a game's number"),
        ('Game,Pattern,Prize\n1,Line,"Jam\n2,Kite,Tea', "line 2: a quotation mark here"),
        ("Early bird: Anchor - £5\nGame 1\nLine", "line 1: 'Anchor' is not a pattern"),
        ("Game,Pattern\n,Line\n1,Kite", "line 2: this prize is in no game"),
        ("Game,Pattern,Prize\n1,Line,Tea, cake", "put its prize in quotes"),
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
