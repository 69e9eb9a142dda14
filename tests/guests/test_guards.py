"""What a guest, or a stranger, cannot do."""

import errno
import gc
import json
import random
import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus

from tests.guests.pages import SHARE, link_on, socket_to
from tests.support import saved_match, slow_but
from thsdos.front.guests.html import carried
from thsdos.front.session.actions import By
from thsdos.pc.refusal import Refusal
from thsdos.pc.web import codes, listener, server
from thsdos.pc.web.address import Address, own_hosts, read_address, read_url
from thsdos.pc.web.connection import Connection
from tools.driving import command

SEED = 3141592653
JOINING = {"yes": "Play", "four": "Play", "robin": "3"}


@pytest.fixture
def shared(simulate, visit):
    def started(game, *flags, name="Bob"):
        host = simulate(game, *SHARE, "--seed", SEED, *flags)
        guest = visit(host, link_on(host)).join(name, JOINING[game])
        return host.type("\r"), guest

    return started


def fetched(link):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.netloc, timeout=30)
    connection.request("GET", link.partition(parts.netloc)[2])
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def test_without_the_secret_there_is_no_game_and_each_try_waits_longer(shared, monkeypatch):
    _, bob = shared("four")
    waits, sleep = [], server.asyncio.sleep
    monkeypatch.setattr(server.asyncio, "sleep", lambda s: waits.append(s) or sleep(0))
    for wrong in (bob.link[:-21], bob.link[:-1], bob.link + "/../x"):
        status, page, _ = fetched(wrong)
        assert status == 404 and "There is no game" in page and "<script" not in page
    with pytest.raises(InvalidStatus, match="404"):
        socket_to(bob.link[:-1]).__enter__()
    status, page, headers = fetched(bob.link)
    assert status == 200 and "default-src 'none'" in headers["Content-Security-Policy"]
    assert [wait for wait in waits if wait < 10] == [0.25, 0.5, 0.75, 1] and "://" not in page


def test_wrong_codes_are_limited_for_everyone_together_but_never_shut_out_the_link(shared, visit):
    host, bob = shared("robin")
    start = bob.link[:-23]
    for link in (bob.link, host.loop.session.party.board_link):
        status, _, headers = fetched(f"{start}/?code=+{codes.code_for(link[-22:]).lower()}")
        assert (status, headers["Location"]) == (303, f".{link[-23:]}")
    answers = [fetched(f"{start}/?code=%ff{number}")[1] for number in range(25)]
    assert 20 <= sum("not the code" in page for page in answers) < 25
    assert visit(host, bob.link).join("Cy", "1")


def test_a_day_of_guessing_has_under_one_chance_in_ten_thousand(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: tenth / 10)
    monkeypatch.setattr(codes, "time", clock)
    tenth, looked_at = 0, 0
    guard = codes.Codes(["guests", "board"])
    for tenth in range(0, 864_000, 9):  # noqa: B007
        try:
            guard.secret_for("wrong")
        except Refusal as refusal:
            looked_at += "not the code" in str(refusal)
    assert 0 < 2 * looked_at / len(set(codes.ALPHABET)) ** len(codes.code_for("")) < 1 / 10_000
    with pytest.raises(Refusal, match="too many"):
        guard.secret_for(codes.code_for("guests"))
    tenth += 50
    assert guard.secret_for(codes.code_for("board")) == "board"


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(origin, shared):
    _, bob = shared("four")
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(bob.link, origin=origin).__enter__()


@pytest.mark.parametrize("game", JOINING)
def test_no_word_or_button_reaches_the_hosts_actions(game, shared, disk):
    host, bob = shared(game)
    session = host.type("4" if game == "four" else " \r").loop.session
    before, files = list(host.match.log), list(disk.iterdir())
    hosts = [one for one in session.table.values() if one.by == By.HOST]
    for action in hosts:
        bob.settled().type(f"{action.name} 1").send(button=carried(action.name))
    bob.settled()
    assert len(hosts) > 5 and session.running and not session.windows and session.party
    assert (host.match.log, list(disk.iterdir())) == (before, files) and host.match.state.modern


def wander(host, page, chance):
    """One thing that a guest might do, chosen from all that the page lets them."""
    words = [word for one in host.loop.session.table.values() for word in (one.name, *one.words)]
    word, more = chance.choice(words), chance.choice(["", "1", "-1", "²", chr(0xD800)])
    offered = [one for name, one in page.read().buttons.items() if name != "Leave"]
    [message] = chance.choices(
        [
            {"button": chance.choice(offered or [""]), "text": more},
            {"button": carried(chance.choice([word, "look", "enlarge", "open"]), more or [9, 99])},
            {"text": f"{word} {more}", "typed": True},
        ],
        [12, 2, 3],
    )
    page.send(**message)
    host.read(0.002)


HOSTS_KEYS = [("four", "1234567"), ("yes", " \r"), ("robin", " ")]


@pytest.mark.parametrize("game, keys", slow_but(HOSTS_KEYS, HOSTS_KEYS[0]))
def test_nothing_that_tells_what_is_to_come_is_in_all_that_a_guest_receives(
    game, keys, shared, visit
):
    host, bob = shared(game, *(["--games", 1] if game == "yes" else []))
    session, chance, match = host.loop.session, random.Random(1), host.match
    other = visit(host, session.party.board_link or bob.link)
    pages = [bob, other if game == "robin" else other.join("Cy", "Watch")]
    while not match.position.over:
        if session.windows or getattr(match.position, "claims_waiting", 0):
            host.type("n" if session.windows else "y\r")
        elif match.position.player == 0:
            host.type(chance.choice(keys) if game == "four" else keys)
        for page in pages:
            wander(host, page, chance)
    for page in pages:
        page.settled().type("help").settled()
    chances = {getattr(getattr(at, "calls", at), "chance", SEED) for at in match.positions}
    everything = fetched(bob.link)[1] + "".join(page.received for page in pages)
    assert SEED in chances and len(everything) > 50_000 and "seed" not in everything.lower()
    assert not [
        n for n in chances if n > 10**6 and (str(n) in everything or f"{n:x}" in everything)
    ]


@pytest.mark.parametrize("game, keys", [("yes", " 1"), ("four", "4"), ("robin", "h42\r7\r")])
def test_games_that_differ_only_in_what_is_to_come_send_the_same_bytes(game, keys, simulate, visit):
    """Turbo C's dice never use the top bit of the seed, so these two shake alike."""
    seeds, seen = {"yes": (SEED, SEED - 2**31)}.get(game, (SEED, 5)), []
    for seed in seeds:
        host = simulate(game, *SHARE, "--seed", seed)
        bob = visit(host, link_on(host)).join("Bob", JOINING[game])
        host.type("\r" + keys).idle(0.3)
        bob.settled().type("help").settled()
        seen.append(
            (
                re.sub(r"&#34;\w{1,8}&#34;]", "", str(bob.parts).replace(host.match.token, "")),
                set(bob.said),
                bob.shown,
            )
        )
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "typed, name",
    [
        ("\x1b]0;x\x07\x1b[2JEve\r\n", "Eve"),
        ("\u202e李 \U0001f3b2", "李 \U0001f3b2"),
        ("<i>(a)\\ $(x) %s{0}", "<i>(a)\\ $(x) %s{0}"),
    ],
)
def test_a_name_stays_text_in_the_record_and_on_paper(typed, name, shared, disk):
    import pypdf

    host, guest = shared("robin", "--printer", "record.pdf", name=typed)
    host.type(" " * 70)
    guest.claim()
    host.type("y\re").until(lambda: "record.pdf" in host.text and (disk / "record.pdf").exists())
    assert name in guest.press("More").settled().text and host.match.position.wins[0].name == name
    assert b"\x1b]0" not in host.output
    printed = pypdf.PdfReader(disk / "record.pdf").pages[0].extract_text()
    assert f"({name})" in printed or not name.isascii()


@pytest.mark.parametrize(
    "name, why", [(" \u0301", "Type your name"), ("x" * 27, "limit here is 26")]
)
def test_a_name_that_cannot_be_shown_is_refused(name, why, shared, visit):
    host, bob = shared("four")
    assert not visit(host, bob.link).press("Watch", name).expect(why).has_joined


@pytest.mark.parametrize(
    "data, farewell",
    [
        *((data, "not understood") for data in ("[", "[]", '{"text":1}', '{"a":1}')),
        ('{"number":true}', "not understood"),
        (b"\xff", "not understood"),
        ("[" * 1000, "not understood"),
        ("x" * 1025, "1024"),
    ],
    ids=range(8),
)
def test_a_bad_message_ends_that_connection_only(data, farewell, shared, visit):
    host, bob = shared("four")
    bob.socket.send(data)
    assert farewell in bob.until(lambda: bob.farewell).farewell[1]
    visit(host.type("4"), bob.link, bob.token).has_the_turn()


def test_too_many_taps_are_refused(shared, monkeypatch):
    monkeypatch.setattr(server, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(server, "MOST_AT_ONCE", 60)
    _, bob = shared("four")
    for _ in range(59):  # with the two that it took to join
        bob.send()
    assert "Too fast" in bob.until(lambda: bob.farewell).farewell[1]


def test_past_the_limits_newcomers_are_told_and_guests_keep_their_places(
    shared, visit, monkeypatch
):
    monkeypatch.setattr(server, "MOST_PAGES", 24)
    host, bob = shared("four")
    for number in range(19):
        visit(host, bob.link).join(f"Watcher {number}", "Watch")
    first, *_ = [visit(host, bob.link).hear("the limit is 20 guests") for _ in range(5)]
    assert "Too many pages" in first.until(lambda: first.farewell).farewell[1]
    host.type("4")
    bob.has_the_turn()


def test_silent_strangers_make_way(shared, visit, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 18)
    monkeypatch.setattr(server, "SECONDS_A_STRANGER", 0.05)
    host, bob = shared("four")
    place = "127.0.0.1", urlsplit(bob.link).port
    strangers = [socket.create_connection(place, timeout=30) for _ in range(18)]
    try:
        assert strangers[0].recv(1) == b""
    except ConnectionError:
        assert strangers[0].fileno() > 0  # Windows resets it instead
    visit(host, bob.link).join("Cy", "Watch")
    for stranger in strangers:
        stranger.close()


def test_what_waits_for_a_slow_page_does_not_grow():
    slow = Connection("", "")
    for call in range(10_000):
        slow.send({"seen": call}, {str(call % 3): "<p>"}, say=[f"Call {call}."])
    unsent = slow.take_unsent()
    assert len(unsent) < 1000 and '"seen":9999' in unsent and "Call 9999." in unsent


def test_a_page_that_takes_nothing_in_delays_nobody(shared, visit, monkeypatch):
    host, bob = shared("robin")
    stuck = visit(host, bob.link).join("Cy", "1")
    connections = host.loop.session.party._server._connections.values()
    [cys] = [one for one in connections if one.remote_address == stuck.socket.local_address]
    monkeypatch.setattr(cys.transport, "get_write_buffer_size", lambda: 1)
    for call in range(1, 6):
        host.type(" ")
        bob.hear(f"Call {call}:")
    assert "Call 1:" not in stuck.read().received
    monkeypatch.delattr(cys.transport, "get_write_buffer_size")
    host.type(" ")
    stuck.hear("Call 1:").hear("Call 6:")


@pytest.mark.parametrize(
    "text, address",
    [
        ("", ("", None)),
        ("0", ("", 0)),
        (":80", ("", 80)),
        ("[::1]:0", ("::1", 0)),
        ("localhost", ("localhost", None)),
        ("10.0.0.2:1988", ("10.0.0.2", 1988)),
    ],
)
def test_an_address_as_people_type_it(text, address):
    assert read_address(text) == Address(*address)


@pytest.mark.parametrize("text", ["a:b", "1:70000", "http://x:1", "x y", "٣", "a..b"])
def test_anything_else_is_no_address(text):
    with pytest.raises(Refusal):
        read_address(text)


@pytest.mark.parametrize("text", ["example.org", "ftp://x", "https://x/?a", "https://x/\x1b[2J"])
def test_a_link_must_be_plain(text):
    with pytest.raises(Refusal):
        read_url(text)


@pytest.mark.parametrize(
    "real", ["wlan0", "en0", "enp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family"]
)
def test_the_home_network_comes_before_any_other(real, monkeypatch):
    virtual = {
        "docker0": "172.17.0.1",
        "bridge100": "192.168.64.1",
        "vboxnet0": "192.168.56.1",
        "lxdbr0": "10.20.30.1",
        "lo": "10.255.255.254",
        "WireGuard Tunnel": "192.168.2.7",
        "home": "192.168.3.7",
        "Hyper-V Virtual Ethernet Adapter": "192.168.80.5",
        "eth9": "192.168.137.1",
    }
    useless = {
        "lo0": "127.0.0.1",
        "eth1": "8.8.8.8",
        "eth2": "169.254.3.4",
        "six": ("fe80::1", 0, 2),
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in (virtual | useless | {real: "172.20.10.5"}).items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    first, *others = own_hosts()
    assert first == "172.20.10.5" and set(others) == set(virtual.values())


def test_the_host_can_pick_another_address_and_it_is_kept(simulate, visit, monkeypatch):
    monkeypatch.setattr("thsdos.pc.web.address.own_hosts", lambda: ["127.0.0.2", "127.0.0.1"])
    host = simulate("four", "--share")
    assert "//127.0.0.2:" in link_on(host.expect("A tries"))
    bob = visit(host, link_on(host.type("a"))).join("Bob")
    assert "Change to" in host.type("a").text
    host.type("n\rq")
    assert link_on(simulate("four").type("y")) == bob.link


def test_a_proxy_that_adds_https_works_or_the_host_is_told_what_to_do(shared):
    host, bob = shared("four")
    socket_to(bob.link, origin=f"https://{urlsplit(bob.link).netloc}").__enter__().close()
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(bob.link, origin="https://games.example.org").__enter__()
    host.expect("--share-url https://games.example.org")


@pytest.mark.parametrize(
    "peer, headers, device",
    [
        ("192.168.1.7", {}, "192.168.1.7"),
        ("192.168.1.7", {"X-Forwarded-For": "1"}, "192.168.1.7"),
        ("192.168.1.2", {"X-Forwarded-For": "1"}, ""),
        ("127.0.0.9", {}, ""),
        ("::1", {}, ""),
    ],
)
def test_what_counts_as_one_device(peer, headers, device):
    connection = SimpleNamespace(remote_address=(peer, 1), local_address=("192.168.1.2", 2))
    assert server._device_of(connection, SimpleNamespace(headers=headers)) == device


@pytest.mark.parametrize("flags, guests", [([], 4), (["--share-url", "https://example.org"], 5)])
def test_one_device_cannot_take_all_the_cards(flags, guests, simulate, visit, monkeypatch):
    monkeypatch.setattr(server, "_device_of", lambda *_: "192.168.1.7")
    host = simulate("robin", *SHARE, *flags)
    for number in range(5):
        register = host.loop.session.party.register
        page = visit(host, f"http://127.0.0.1:{register.port}/{register.secret}")
        page.press("6", f"Guest {number}").settled()
        if number == 2:
            host.kill()
            host = simulate("robin").type("y")
    assert len(register.guests) == guests and ("the limit" in page.text) == (guests == 4)


def test_a_failed_accept_is_told_and_the_next_guest_gets_in(shared, visit, monkeypatch):
    host, bob = shared("four")
    failures, accept = [OSError(errno.EINVAL, "")], listener.Listener.accept

    def failing_once(self):
        if failures:
            raise failures.pop()
        return accept(self)

    monkeypatch.setattr(listener.Listener, "accept", failing_once)
    cy = visit(host, bob.link)
    host.expect("could not connect")
    assert cy.join("Cy", "Watch") and not failures


def test_nothing_is_kept_of_connections_that_have_closed(shared):
    host, bob = shared("robin")
    gc.collect()

    def kept():
        kinds = (Connection, server.ServerConnection, server.asyncio.Transport)
        return sum(issubclass(type(one), kinds) for one in gc.get_objects())

    before = kept()
    for number in range(100):
        with socket_to(bob.link) as page:
            page.send(json.dumps({"number": 1, "token": f"{number:020}"}))
    host.until(lambda: kept() < before + 50)


@pytest.mark.posix("a limit on open files")
def test_guests_never_take_the_files_that_the_game_needs(spawn, visit, home):
    line = ["sh", "-c", 'ulimit -n 64 && exec "$@"', "sh", *command("robin", *SHARE)]
    host = spawn(line)
    link = link_on(host)
    pages = [visit(host, link).join(f"Guest {number}", "1") for number in range(8)]
    visit(host, link).hear("the limit is 8 guests")
    place = "127.0.0.1", urlsplit(link).port
    strangers = [socket.create_connection(place, timeout=30) for _ in range(80)]
    host.type("\r   ")
    pages[0].hear("Call 3:")
    assert len(saved_match(home).log) == 3 and "Cannot" not in host.text
    for stranger in strangers:
        stranger.close()
    visit(host, link, pages[0].token).hear("Call 3:")
