import re

import pytest
from pypdf import PdfReader

from tests.robin.hall import cards_in, text_of
from tests.support import settled
from thsdos.games import catalogue
from thsdos.games.robin.bingo.kinds import KINDS

card, card_text = KINDS[75].card, KINDS[75].card_text


def cards_by_page(path):
    return [re.findall(r"#(\d+)", page.extract_text()) for page in PdfReader(path).pages]


def test_a_list_of_cards_prints_two_to_a_page(run, disk):
    result = run("robin", "--print", "3,7,12-13,999", "--printer", "out")
    assert (result.returncode, result.stdout) == (0, "5 cards printed to out.\n")
    pages = (disk / "out").read_text("utf-8").split("\f")
    assert [re.findall(r"#(\d+)", page) for page in pages] == [
        ["3", "7"],
        ["12", "13"],
        ["999"],
        [],
    ]


@pytest.mark.parametrize(
    ("flags", "env", "width"),
    [
        pytest.param([], {"LANG": "en_US.UTF-8"}, 612, marks=pytest.mark.posix("LANG")),
        pytest.param([], {"LANG": "de_DE.UTF-8"}, 595, marks=pytest.mark.posix("LANG")),
        (["--paper", "A4"], {}, 595),
    ],
)
def test_a_pdf_has_four_cards_to_a_page(flags, env, width, run, disk):
    assert run("robin", "--print", "31-35", "--printer", "c.PDF", *flags, env=env).returncode == 0
    assert cards_by_page(disk / "c.PDF") == [["31", "32", "33", "34"], ["35"]]
    page = PdfReader(disk / "c.PDF").pages[1]
    assert round(page.mediabox.width) == width
    assert re.findall(r"\d+", page.extract_text())[1:] == [str(n) for n in card(35) if n]


def test_an_existing_pdf_is_not_replaced_unasked(run, disk):
    (disk / "c.pdf").write_text("precious")
    for answer in ("", "n\n"):
        assert run("robin", "--print", 1, "--printer", "c.pdf", typed=answer).returncode == 1
        assert (disk / "c.pdf").read_text("utf-8") == "precious"
    assert run("robin", "--print", 1, "--printer", "c.pdf", typed="y\n").returncode == 0
    assert cards_by_page(disk / "c.pdf") == [["1"]]


def test_all_that_one_game_prints_goes_into_one_pdf_after_asking_once(simulate, disk):
    (disk / "c.pdf").write_text("precious")
    program = simulate("robin", "--printer", "c.pdf").type("cy1\r").expect("Replace it?")
    assert "left as it is" in settled(program.type("n")).text
    assert (disk / "c.pdf").read_text("utf-8") == "precious"
    program.type("cy5\rycy6\rcy7\r").expect("Card 7 printed")
    assert cards_by_page(disk / "c.pdf") == [["5", "6", "7"]]


def test_a_bingo_night(run, simulate, disk):
    assert run("robin", "--print", "30-40", "--printer", "cards").returncode == 0
    lines_by_card = {}
    for printed in (disk / "cards").read_text("utf-8").split("#")[1:]:
        number, *squares = re.findall(r"\d+|SPACE", printed)
        lines = [squares[5 * n : 5 * n + 5] for n in range(5)] + [squares[n::5] for n in range(5)]
        lines_by_card[number] = [*lines, squares[::6], squares[4:21:4]]

    program, winners = simulate("robin", "--seed", 12), []
    while not winners:
        marked = {"SPACE", *re.findall(r"UNDER THE . +(\d+)", settled(program.type("n")).text)}
        winners = [
            n for n, lines in lines_by_card.items() if any(set(line) <= marked for line in lines)
        ]
    for number in lines_by_card:
        verdict = settled(program.type(f"v{number}\r")).text
        assert (
            f"Card {number} WINS" if number in winners else f"Card {number}: not yet"
        ) in verdict
        program.type(" ")


@pytest.mark.parametrize("a_page", [1, 2, 4, 6])
def test_cards_to_a_page_with_letters_and_a_title_that_stays_text(a_page, as_user, disk):
    title = r"<b>Fête</b> & (Tj) \n %s $(ls)"
    flags = ["--per-page", str(a_page), "--letters", "bingo", "--title", f"{title}\x1b[2J"]
    assert catalogue.play("robin", ["--print", "1-12", "--printer", f"{disk}/c.pdf", *flags]) == 0
    assert list(map(len, cards_by_page(disk / "c.pdf"))) == [a_page] * (12 // a_page)
    assert cards_in(disk / "c.pdf") == {number: card(number) for number in range(1, 13)}
    text = text_of(disk / "c.pdf")
    assert text.count(f"{title}\n") == len(re.findall(r"B\s+I\s+N\s+G\s+O", text)) == 12


@pytest.mark.parametrize("letters", ["ROBIN", "HELLO", "ЛОТТО"])
def test_a_text_card_keeps_its_length_and_numbers_with_any_heading(letters):
    usual, headed = card_text(5).splitlines(), card_text(5, letters, "Fair").splitlines()
    assert len(headed) == 28 and headed[9:] == usual[9:] and "Fair" in "".join(headed[:3])
    assert (headed[4:9] == usual[4:9]) == (letters == "ROBIN")
    assert letters != "HELLO" or headed[5].split() == ["*****", "****", "*", "*", "*", "*"]
    assert letters != "ЛОТТО" or headed[8].split() == list(letters)
