"""Whole games in a real browser, against a host on a real terminal."""

import json
import re
import socket
import subprocess

import pytest

from tests.guests.browser import Browser
from tests.guests.pages import DESK, PHONE, SHARE, link_on
from tests.support import require, saved_match, settled
from tools.driving import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.posix("Chromium")]
SIZES = pytest.mark.parametrize("size", [PHONE, DESK], ids=["phone", "desk"])


def history(run):
    return json.loads(run("thsdos", "history", "--json").stdout)


def drop(guest, column):
    guest.expect("Your turn")
    [heads] = [y for y, line in enumerate(guest.lines) if re.search("1.* 2.* 3.* 7", line)]
    guest.tap(column, below=heads, down=9)


@SIZES
def test_run_four(size, play, chromium, run):
    host = play("four", *SHARE, "--names", "Ann")
    guest = Browser(chromium, host, link := link_on(host), size).snap("door").join("Bob")
    host.expect("Bob: seat 2").type("\r4")
    drop(guest, "7")
    host.expect("Ann to move")
    guest.expect("It is Ann's turn").press("Undo").expect("Waiting for the host to agree.")
    host.expect("Bob asks to take back the last move.").type("y")
    for ours, theirs in ("16", "15", "73"):
        drop(guest, ours)
        guest.expect("It is Ann's turn").snap("four")
        host.type(theirs)
    guest.expect("*XX*").snap("four-won").press("Review").expect("A win for Ann").snap(
        "four-review"
    )
    guest.press("Step").press("Next mistake").expect("Slip").snap("four-move")
    guest.press("Summary").press("Close").press("Next game").expect("Game 2")
    assert "Ann wins, from column 3, row 1 to column 6, row 1." in guest.heard
    assert guest.fetched == [link]
    host.expect("Game 2").type("q").exit_status()
    [entry] = history(run)
    assert (entry["players"], entry["scores"]) == (["Ann", "Bob"], [1, 0])
    guest.until(lambda: guest.cut_off.startswith("The host has left, but the game is kept."))


@SIZES
def test_yes(size, play, chromium, run, disk):
    host = play("yes", *SHARE, "--names", "Ann", "--games", "1", "--seed", "1988")
    guest = Browser(chromium, host, link_on(host), size).join("<b>Zoë</b>")
    host.type("\r")
    for turn in range(13):
        guest.expect("Ann's turn").host.type(" \r")
        guest.expect("Your turn").press("Shake").tap("hold").expect("HELD").press("Shake")
        guest.until(lambda: re.search("one shake left|1 left", guest.text))
        if turn == 5:
            guest.snap("yes").press("Hint").expect("Hint:").snap("yes-hint")
            guest.press("Help").expect("Tap a die").snap("yes-help").press("Back")
        guest.press("Score").until(lambda: "Your turn" not in guest.text)
    guest.expect("is full").snap("yes-over").press("Review").expect("expected").snap("yes-review")
    guest.press("Step").expect("Turn 1 of 13").snap("yes-move").press("Summary").press("Close")
    guest.press("Next game")
    host.expect("asks to start the next game").type("nv").expect("Totals saved")
    assert "<b>Zo" in (disk / "STAT").read_text("latin-1") and not guest.page.locator("b").count()
    host.type("q").exit_status()
    assert history(run)[0]["players"] == ["Ann", "<b>Zoë</b>"]


@pytest.mark.parametrize("balls", [75, 90])
def test_bingo_with_three_phones_and_a_board(balls, play, chromium, home, tmp_path):
    (programme := tmp_path / "evening.txt").write_text("Cards: 1-60\nGame 1\nLine: $5\n", "utf-8")
    host = play("robin", *SHARE, "--seed", "7", "--balls", balls, "--programme", programme)
    link = link_on(host)
    board = Browser(chromium, host, link_on(settled(host.type("b"))), DESK)
    host.type("c")
    board.expect(link).snap("invitation")
    phones = {
        name: Browser(chromium, host, link).snap(f"door-{balls}").join(name, choice)
        for name, choice in [("Ann", "1 "), ("Bob", "2 "), ("Cy", "6 ")]
    }
    ann, bob, cy = phones.values()
    cy.press("Mark for me").expect("Watch").press("Speak").until(lambda: "are on" in cy.heard)
    host.expect("3 guests").type("\r")
    calls = 0
    while not (winners := [name for name in phones if "call out!" in phones[name].heard]):
        host.type(" ")
        calls += 1
        for phone in phones.values():
            phone.until(lambda phone=phone, calls=calls: f"Call {calls}:" in phone.heard)
        ball = saved_match(home).position.called[-1]
        if f".{ball} is on" in bob.heard:
            bob.tap(rf"(?<![a-z] )\b{ball}\b", below=10)
            bob.until(lambda ball=ball: f"{ball} is marked" in bob.heard)
    for name, phone in phones.items():
        phone.snap(f"bingo-{balls}-{name}")
    assert len(cy.page.evaluate("spoken")) == calls + 1 and not ann.page.evaluate("spoken")
    marked, bobs = bob.page.evaluate("shown.rows"), bob.text
    bob.page.reload()
    assert bob.expect(bobs).page.evaluate("shown.rows") == marked
    board.expect(f"call {calls} of").snap(f"board-{balls}")
    phones[winners[0]].press("BINGO").expect("waiting for the host")
    host.expect(f"BINGO from {winners[0]}").type("y").expect(f"({winners[0]}) WINS").type("s")
    board.expect(f"({winners[0]}) WINS").snap(f"board-win-{balls}")
    ann.expect("won by").snap(f"bingo-{balls}-won")


def test_a_page_says_when_it_is_cut_off_and_comes_back_by_itself(play, chromium):
    host = play("four", *SHARE)
    guest = Browser(chromium, host, link_on(host)).join("Bob")
    host.type("\r4")
    guest.expect("Your turn").context.set_offline(True)
    guest.until(lambda: "Cut off" in guest.cut_off).snap("cut-off").context.set_offline(False)
    guest.until(lambda: not guest.cut_off)
    host.kill()
    guest.host = host = play("four").expect("Resume")
    guest.until(lambda: "Cut off" in guest.cut_off)
    host.type("y").expect("Guests").type("\r")
    drop(guest.until(lambda: not guest.cut_off), "5")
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
            guest = Browser(chromium, host, link).join("Bob")
            host.type("\r4")
            drop(guest, "5")
            host.expect("Player 1 to move")
        finally:
            nginx.terminate()
