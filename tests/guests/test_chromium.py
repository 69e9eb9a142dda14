"""Whole games in a real browser, against a host on a real terminal."""

import json
import re
import socket
import subprocess

import pytest

from tests.guests.browser import DESK, PHONE, Browser
from tests.guests.pages import SHARE, link_on
from tests.guests.relay import Relay
from tests.support import require, saved_match, settled
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.pc.web.codes import code_for
from tools.driving import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.posix("Chromium")]
BOARDS = [(1024, 768), DESK, (3840, 2160)]
_SQUARES = """(buttons) => buttons.map((one) => {
    const {width, height, bottom} = one.getBoundingClientRect();
    return [Math.min(width, height), parseFloat(getComputedStyle(one).fontSize), bottom];
})"""
_LINES = """() => Array.from(document.querySelectorAll("#page *"))
    .filter((one) => Array.from(one.childNodes).some((node) => node.nodeType === 3))
    .map((one) => {
        const {top, bottom, left, right} = one.getBoundingClientRect();
        const room = (one.closest("main") || document.body).getBoundingClientRect();
        const fits = top >= room.top - 1 && bottom <= room.bottom + 1
            && left >= 0 && right <= innerWidth;
        return [one.textContent, parseFloat(getComputedStyle(one).fontSize) / innerHeight, fits];
    })"""


def history(run):
    return json.loads(run("thsdos", "history", "--json").stdout)


def test_run_four(play, chromium, run):
    host = play("four", *SHARE, "--names", "Ann")
    guest = Browser(chromium, host, link := link_on(host)).check("door").join("Bob")
    host.expect("Bob: seat 2").type("\r4")
    guest.until(lambda: guest.page.title().startswith("Your turn")).press("Column 7")
    assert guest.page.evaluate("buzzes") == 1
    host.expect("Ann to move")
    guest.expect("Ann's turn").press("Undo").expect("Waiting for the host to agree.")
    host.expect("Bob asks to take back Bob's move.").type("y")
    for ours, theirs in ("16", "15", "73"):
        guest.expect("Your turn").press(f"Column {ours}").expect("Ann's turn")
        host.type(theirs)
        if theirs == "5":
            guest.expect("Your turn").press("Hint").expect("Hint:").check("four")
    guest.expect("Ann wins").check("four-won")
    columns = [one.bounding_box() for one in guest.buttons("Column").all()]
    assert sum(box["width"] for box in columns) >= PHONE[0] - 1
    guest.press("Review").expect("A win for Ann").check("four-review")
    guest.press("Step").press("Next mistake").expect("slip").check("four-move")
    guest.press("Show the better").expect("better: column").check("four-better")
    guest.press("Try again").expect("find a better move").check("four-try").press("Column 3")
    guest.expect("You found it").press("Summary").press("Done").press("Next game").expect("1 win")
    assert "Ann wins, from column 3, row 1 to column 6, row 1." in guest.heard
    assert [url for url in guest.fetched if not url.startswith("data:")] == [link]
    host.expect("Game 2").type("q").exit_status()
    [entry] = history(run)
    assert (entry["players"], entry["scores"]) == (["Ann", "Bob"], [1, 0])
    guest.until(lambda: guest.alert.startswith("The host has left, but the game is kept."))


def test_yes(play, chromium, run, disk):
    host = play("yes", *SHARE, "--names", "Ann", "--games", "1", "--seed", "1988")
    guest = Browser(chromium, host, link_on(host)).join("<b>Zoë</b>")
    host.type("\r")
    for turn in range(13):
        guest.expect("Ann's turn").host.type(" \r")
        guest.expect("Your turn").press("Shake").press("Die 1").press("Shake 4")
        guest.expect("1 shake left")
        if turn == 5:
            guest.check("yes").press("Hint").expect("Hint:").check("yes-hint")
            guest.choose("Help").expect("Tap a die").check("yes-help").press("Close")
        sheet = guest.page.get_by_role("group", name="<b>Zoë</b>'s sheet")
        sheet.get_by_role("button", disabled=False).first.tap()
        guest.press("Score").until(lambda: "Your turn" not in guest.text)
    guest.expect("wins").check("yes-over").press("Review").expect("better moves").check(
        "yes-review"
    )
    guest.press("Show the workings").expect("expected").press("Close")
    guest.press("Step").expect("Turn 1").press("Next mistake").expect("costs").check("yes-move")
    guest.press("Summary").press("Done").press("Next game")
    host.expect("asks to start the next game").type("nv").expect("Totals saved")
    assert "<b>Zo" in (disk / "STAT").read_text("latin-1")
    assert not guest.page.locator("b", has_text=re.compile("^Zoë$")).count()
    host.type("q").exit_status()
    assert history(run)[0]["players"] == ["Ann", "<b>Zoë</b>"]


def test_a_full_table_of_yes_and_a_double_tap_that_scores_nothing(play, chromium, home):
    names = "Ann,x,Bartholomew Featherstone,\U0001f1ec\U0001f1e7 Di"
    host = play("yes", *SHARE, "--names", names, "--seed", "1988")
    guest = Browser(chromium, host, link_on(host)).join("שרה כהן", "Play as x")
    host.type("\r \r")
    guest.expect("Your turn").press("Shake", taps=2).expect("2 shakes left")
    guest.press("Game 4").press("Twos", taps=2).expect("Twos, game 4").check("yes-six")
    assert len(saved_match(home).log) == 3
    guest.press("Score").expect("Bartholomew Featherstone's turn").choose("Whole sheet")
    guest.expect("Total").check("yes-sheet").press("Close").press("More").check("more")
    assert saved_match(home).log[3:] == ["score twos 4"]
    host.type("u")
    guest.expect("Do you agree?").check("consent")


def test_a_double_tap_drops_one_checker_though_the_computer_has_replied(play, chromium, home):
    host = play("four", "--view", "lines", *SHARE)
    host.expect("to move").type("players another device, computer easy\r")
    guest = Browser(chromium, host, link_on(host)).join("Bob")
    guest.expect("Your turn").press("Column 4", taps=2).host.idle(1)
    assert len(saved_match(home).log) == 2


@pytest.mark.parametrize("balls", KINDS)
def test_bingo_with_three_phones_and_a_board(balls, play, chromium, home, tmp_path):
    (programme := tmp_path / "evening.txt").write_text("Cards: 1-60\nGame 1\nLine: $5\n", "utf-8")
    host = play("robin", *SHARE, "--seed", "7", "--balls", balls, "--programme", programme)
    link, noun = link_on(host), KINDS[balls].noun
    board = Browser(chromium, host, link_on(settled(host.type("b"))), DESK)
    host.type("c")
    assert_legible(board.expect(code_for(link[-22:])), f"invitation-{balls}")
    phones = {
        name: Browser(chromium, host, link).join(name, choice)
        for name, choice in [("Ann", f"1 {noun}"), ("Bob", f"2 {noun}"), ("Cy", f"6 {noun}")]
    }
    ann, bob, cy = phones.values()
    cy.choose("Mark for me").choose("Speak").until(lambda: "calls are on" in cy.heard)
    host.expect("3 guests").type("\r")
    calls = 0
    while "You have a line" not in cy.text:
        host.type(" ")
        calls += 1
        for phone in phones.values():
            phone.until(lambda phone=phone, calls=calls: f"Call {calls}:" in phone.heard)
        ball = str(saved_match(home).position.called[-1])
        if bob.buttons(ball).count():
            bob.press(ball, taps=2).until(bob.buttons(ball, pressed=True).count)
    for name, phone in phones.items():
        phone.check(f"bingo-{balls}-{name}")
    assert_sizes(ann, 44, 32)
    assert_sizes(bob, 36, 24)
    if balls == 90:
        assert_sizes(cy, 24, 18)
    assert_sizes(cy.press(noun.title()).expect("back to all").check(f"enlarged-{balls}"), 44, 32)
    ann.page.get_by_role("button", name=f"Call {calls}").tap()
    ann.expect("In order").check(f"called-{balls}")
    assert len(cy.page.evaluate("spoken")) == calls + 1 and not ann.page.evaluate("spoken")
    marked = bob.page.get_by_role("button", pressed=True).all_inner_texts()
    bob.page.reload()
    bob.until(lambda: bob.page.get_by_role("button", pressed=True).all_inner_texts() == marked)
    assert_legible(board.expect(f"Call {calls}"), f"board-{balls}")
    cy.press("BINGO").expect("waiting for the host")
    host.expect("BINGO from Cy").type("y").expect("(Cy) WINS").type("s")
    cy.expect("You win!").check(f"bingo-{balls}-won")
    assert_legible(board.expect("(Cy) WINS"), f"board-win-{balls}")
    host.type("\rqy").exit_status()
    ann.until(lambda: ann.alert)
    assert_legible(board.expect("The winners"), f"board-end-{balls}")
    assert "(Cy)" in board.text and not board.alert


def assert_sizes(phone, square, figure):
    squares = phone.page.get_by_role("group").get_by_role("button", name=re.compile(r"^\d+$"))
    sides, figures, bottoms = zip(*squares.evaluate_all(_SQUARES), strict=True)
    assert min(sides) >= square and min(figures) >= figure
    assert max(bottoms) <= phone.buttons("BINGO").bounding_box()["y"]


def assert_legible(board, name):
    board.check(name, BOARDS)
    for size in BOARDS:
        lines = board.resize(size).page.evaluate(_LINES)
        assert lines and not [line for line in lines if line[1] < 0.03 or not line[2]], size


def test_the_board_holds_a_tie_between_long_names(play, chromium, tmp_path):
    text = "Saint Bartholomew's Parish Hall Grand Christmas Bingo Night\nCards: 1-60\n"
    (programme := tmp_path / "evening.txt").write_text(f"{text}Game 1\nLine: £100\nX", "utf-8")
    host = play("robin", *SHARE, "--seed", "7", "--programme", programme)
    board = Browser(chromium, host, link_on(settled(host.expect("http").type("b"))), DESK)
    host.type("c\r" + " " * 29)
    for card in (4, 16, 30, 37, 43):
        host.type(f"v{card}\rwWilhelmina Featherstone {card}\r").expect(f"stone {card})")
    host.type("s")
    assert_legible(board.expect("It ties with"), "board-tie")
    host.type("\r")
    assert_legible(board.expect("won by"), "board-tie-standing")


def test_bingo_is_sent_until_it_arrives_on_a_line_that_has_silently_died(play, chromium, home):
    host = play("robin", *SHARE, "--cage")
    with Relay(link_on(host)) as relay:
        guest = Browser(chromium, host, relay.link).join("Ann", "1 card")
        balls = KINDS[75].card(999)[:5]
        host.type("\r" + "".join(f"{ball}\r" for ball in balls))
        guest.expect("Call 5")
        relay.go_silent()
        assert guest.press("BINGO").alert == "Sending BINGO..."
        host.expect("BINGO from Ann")
        guest.until(lambda: not guest.alert)
        relay.go_silent()
        host.type("y").expect("WINS").type("\rg\r").expect("Full house")
        guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        guest.expect("You win!")
    assert [move for move in saved_match(home).log if "bingo" in move] == [
        "bingo on 5 with 999 by Ann"
    ]


def test_joining_by_a_code_and_enter_chooses_no_cards(play, chromium):
    host = play("robin", *SHARE)
    start, _, secret = link_on(host).rpartition("/")
    guest = Browser(chromium, host, start).check("code")
    for typed, then in [("nope", "not the code"), (code_for(secret).lower(), "Give your name")]:
        assert code_for(secret) in host.text
        guest.page.get_by_label("Code").fill(typed)
        guest.page.keyboard.press("Enter")
        guest.until(lambda then=then: guest.page.get_by_text(then).first.is_visible())
    guest.page.get_by_label("Your name").fill("Ann")
    guest.page.keyboard.press("Enter")
    guest.expect("Now tap how many").check("door-bingo").press("2 cards").expect("Card 998")
    guest.page.goto(f"{start}/{secret}/")
    guest.expect("Card 998").choose("Change name").expect("Your name").check("rename")
    guest.page.get_by_label("Your name").fill("Annie")
    guest.page.keyboard.press("Enter")
    host.expect("Annie: cards 998-999")


def test_the_screen_stays_awake_on_plain_http(play, chromium):
    host = play("four", *SHARE)
    guest = Browser(chromium, host, link_on(host).replace("127.0.0.1", "hall.test")).join("Bob")
    assert guest.page.evaluate("!isSecureContext && !navigator.wakeLock")
    video = guest.page.locator("video")
    guest.until(lambda: video.evaluate("(one) => !one.paused && one.currentTime > 0"))
    assert video.evaluate("(one) => !one.muted && !one.loop && one.webkitAudioDecodedByteCount > 0")


def test_a_page_says_when_it_is_cut_off_and_comes_back_by_itself(play, chromium):
    host = play("four", *SHARE)
    guest = Browser(chromium, host, link_on(host)).join("Bob")
    host.type("\r4")
    guest.expect("Your turn").context.set_offline(True)
    guest.until(lambda: "Cut off" in guest.alert).context.set_offline(False)
    guest.until(lambda: not guest.alert)
    host.kill()
    guest.host = host = play("four").expect("Resume")
    guest.until(lambda: "Cut off" in guest.alert)
    host.type("y").expect("Guests").type("\r")
    guest.until(lambda: not guest.alert).press("Column 5")
    host.expect("Player 1 to move")


def test_a_page_from_another_site_cannot_connect(play, chromium):
    link = link_on(play("four", *SHARE))
    other = chromium.new_page()
    other.goto(link_on(play("yes", *SHARE)))
    attempt = """(link) => new Promise((tell) => Object.assign(
        new WebSocket(link.replace("http", "ws")),
        {onopen: () => tell("open"), onerror: () => tell("refused")}))"""
    assert other.evaluate(attempt, link) == "refused"
    assert other.evaluate(attempt, other.url) == "open"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_a_game_through_nginx_as_the_docs_set_it_up(play, chromium, tmp_path):
    require("nginx")
    ours, its = free_port(), free_port()
    [location] = re.findall("```nginx(.*?)```", (ROOT / "docs/guests.md").read_text("utf-8"), re.S)
    folders = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        "user root; "  # which only root's nginx heeds, and without which it seeks a group nobody
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders}"
        f"server {{ listen 127.0.0.1:{its}; {location.replace('1988', str(ours))} }} }}",
        "utf-8",
    )
    url = f"http://127.0.0.1:{its}/games"
    with subprocess.Popen(["nginx", "-p", tmp_path, "-e", "log", "-c", "nginx.conf"]) as nginx:
        try:
            host = play("four", "--share", f"127.0.0.1:{ours}", "--share-url", url)
            link = link_on(host.until((tmp_path / "pid").exists))
            assert link.startswith(f"{url}/")
            guest = Browser(chromium, host, f"{url}/?code={code_for(link[-22:])}").join("Bob")
            host.type("\r4")
            guest.press("Column 5")
            host.expect("Player 1 to move")
        finally:
            nginx.terminate()
