"""Saves of every released format open whole, and carry on as they would have."""

import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.history_support import filed
from tests.simulation import assert_reads_back
from tests.support import DATA, MATCHES, decoded, slow_but
from thsdos.engine.codec import as_json, plain
from thsdos.engine.save_format import Encoder, Unreadable, encode
from thsdos.engine.seats import Seat
from thsdos.games.poker.rules import Settings, Variation
from thsdos.games.robin.bingo.calls import Calls
from thsdos.games.yes.rules import Position, blank_sheet

SAMPLES = sorted(DATA.glob("saves/*/*.json"))
# Each was saved by the release that wrote version 1, which then resumed it and was given the keys.
CARRIED_ON = [
    json.loads(line) for line in (DATA / "saves/1/carried-on.jsonl").read_text("utf-8").splitlines()
]


def opened(game, version=1):
    path = DATA / f"saves/{version}/{game}-{version:012}.json"
    return decoded(path.read_bytes(), game)


def test_four():
    match = opened("four")
    assert (match.seed, match.seats, match.position.spaces) == (1988, (Seat(), Seat()), (4, 11))
    assert (match.state.entry, match.settings.hints) == ("3", "normal")


def test_poker():
    match = opened("poker")
    assert (match.seed, match.settings) == (1988, Settings())
    assert match.log == ["turn", "33", "turn", "discard", "turn"]
    state = match.state
    assert (state.pointer, state.row_typed, state.seed_chosen, state.hinted) == (13, 1, True, False)


def test_robin():
    match = opened("robin")
    assert (match.seed, match.position.calls) == (1988, Calls(2954274851, (28, 66, 11)))
    assert match.state.modern and match.log == ["28", "66", "11"]


def test_yes():
    match, blank = opened("yes"), blank_sheet(6)
    sheets = ((blank[0], (*[None] * 12, 23), *blank[2:]), blank)
    assert (match.seed, match.position) == (
        1988,
        Position(1771134034, sheets, 1, (5, 4, 1, 3, 2), 1),
    )
    assert (match.step, match.state.marks, match.state.totalled) == ("keep", "101", sheets)


@pytest.mark.parametrize("game", MATCHES)
def test_version_2_loses_no_value(game):
    def holds(whole, part):
        """Later releases may add fields."""
        if isinstance(part, dict):
            return all(holds(whole[name], value) for name, value in part.items())
        if isinstance(part, list):
            return len(whole) == len(part) and all(map(holds, whole, part))
        return whole == part

    sample = json.loads((DATA / f"saves/2/{game}-{2:012}.json").read_text("utf-8"))["state"]
    match = opened(game, 2)
    saved = json.loads(encode(match))["state"]
    now = {
        **saved["begun"],
        **saved["now"],
        "moves": saved["moves"],
        "notes": saved["now"]["state"],
    }
    if game == "robin":
        evening = match.position
        now["moves"], now["notes"] = list(map(str, evening.drawn)), now["notes"] | now["settings"]
        now["notes"] |= plain({"stages": evening.stages, "wins": evening.wins})
        now["notes"] |= {"stage": evening.stage_index, "in_history": evening.finished}
    assert holds(now, sample)


def resumed(simulate, home, game, data):
    folder = home / ".local/state/thsdos"
    folder.mkdir(parents=True)
    (folder / f"{game.removeprefix('m')}-000000000001.json").write_bytes(data)
    return simulate(game).answer("y")


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_sample_shows_what_it_held(path, simulate, home):
    program = resumed(simulate, home, path.name.split("-")[0], path.read_bytes())
    if program.loop.session.party:
        program.type("\r")
    for words in path.with_suffix(".txt").read_text("utf-8").splitlines():
        assert words in program.text


def test_a_version_2_evening_keeps_its_earlier_games_and_its_wins(lines, home):
    """The record is the one that the release which wrote the save gave, after two more calls."""
    sample = DATA / "saves/2/robin-000000000012.json"
    (folder := home / ".local/state/thsdos").mkdir(parents=True)
    (folder / sample.name).write_bytes(sample.read_bytes())
    record = sample.with_suffix(".record").read_text("utf-8").splitlines()
    assert lines("robin", "--resume", typed=["", "", "record"])[-len(record) :] == record
    assert lines("robin", "--resume", typed=["record"])[-len(record) :] == record
    [entry] = filed()
    assert (entry.token, entry.details["game"], len(entry.moves)) == ("000000000012", 2, 70)


def test_a_version_2_game_keeps_the_wins_of_every_prize():
    match = decoded((DATA / "saves/2/robin-000000000022.json").read_bytes(), "robin")
    assert [(win.pattern, win.card, win.call, win.ruling) for win in match.position.wins] == [
        ("Line", 57, 26, "awarded"),
        ("Full house", 57, 70, "awarded"),
        ("Full house", 4, 73, "late"),
    ]


def test_an_evening_that_went_through_versions_2_and_3_keeps_its_record(lines, home):
    sample = DATA / "saves/3/robin-000000000033.json"
    (folder := home / ".local/state/thsdos").mkdir(parents=True)
    (folder / sample.name).write_bytes(sample.read_bytes())
    record = (DATA / "saves/2/robin-000000000012.record").read_text("utf-8").splitlines()
    assert lines("robin", "--resume", typed=["", "record"])[-len(record) :] == record


def test_a_version_3_evening_keeps_its_rulings():
    match = decoded((DATA / "saves/3/robin-000000000013.json").read_bytes(), "robin")
    assert [(win.card, win.ruling, win.name) for win in match.position.before.wins] == [
        (57, "late", ""),
        (4, "awarded", "Zoë"),
        (16, "refused", ""),
    ]


def test_a_version_3_evening_keeps_the_prizes_that_were_paid_and_the_claims_that_waited():
    """That release shared a prize between a phone and a later card, as this one would not."""
    match = decoded((DATA / "saves/3/robin-000000000023.json").read_bytes(), "robin")
    now = match.position
    assert [(win.card, win.share.each) for win in now.before.wins] == [(1, "£50"), (999, "£50")]
    assert [(win.card, win.ruling, win.waiting) for win in now.wins] == [(999, "awarded", True)]
    assert [claim.name for claim in now.doubtful] == ["Bob"]


def test_version_2_claims_are_ruled_on_as_a_hall_would():
    save = json.loads((DATA / "saves/2/robin-000000000012.json").read_text("utf-8"))
    wins = save["state"]["notes"]["earlier"][0]["wins"]
    wins[:] = [
        wins[0] | {"card": card, "call": call, "checked": 29}
        for card, call in ((57, 26), (4, 29), (16, 29))
    ]
    save["checksum"] = zlib.crc32(as_json(save["state"]).encode())
    [game] = decoded(json.dumps(save).encode(), "robin").settings.earlier
    assert [win.ruling for win in game.wins] == ["late", "awarded", "awarded"]


@pytest.mark.parametrize("case", CARRIED_ON, ids=lambda case: case["case"])
def test_a_version_1_game_carries_on_as_it_did_then(case, simulate, home, disk, monkeypatch):
    monkeypatch.setattr("thsdos.games.four.computer.advisor.HARD_SECONDS", 60)
    program = resumed(simulate, home, case["program"], case["save"].encode()).type(case["keys"])
    program.until(lambda: not program.loop.play.opponent.busy)
    if case["program"] == "poker":
        text = " ".join(program.text.split())  # the cards have since moved apart
        named = [
            words for words in case["shown"] if not words.startswith("    ")
        ]  # not their faces
        assert all(" ".join(words.split()) in text for words in named)
    elif case["case"] == "robin half a claim":  # a late one, which that release showed as a win
        assert "Card 12 is LATE with the four corners." in program.lines[4]
        assert [line.rstrip() for line in program.lines[5:18]] == case["shown"][5:18]
    else:
        assert [line.rstrip() for line in program.lines[:24]] == case["shown"]
    stat = disk / "STAT"
    assert (stat.read_bytes().decode() if stat.exists() else None) == case["STAT"]


def test_an_old_robin_game_after_a_restart_gets_its_own_seed(simulate):
    [case] = [case for case in CARRIED_ON if case["case"] == "robin after S"]
    match = decoded(case["save"].encode(), "robin")
    again = simulate("robin", "--seed", match.seed).type("n" * 12).match
    assert match.seed != 10 and again.position == match.position


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 80) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def opens_or_is_refused(data, kind):
    try:
        match = decoded(data, kind.game)
    except Unreadable as refusal:
        assert str(refusal) in ("that is damaged", "from a newer thsdos")
    else:
        assert match.description
        assert_reads_back(match)


def resealed_opens_or_is_refused(save, path):
    save["checksum"] = zlib.crc32(as_json(plain(save["state"])).encode())
    opens_or_is_refused(json.dumps(save).encode(), MATCHES[path.name.split("-")[0]])


@given(st.binary(max_size=60), st.sampled_from(list(MATCHES.values())))
def test_any_bytes_open_or_are_refused(data, kind):
    opens_or_is_refused(data, kind)


@pytest.mark.slow
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@given(st.data())
def test_any_one_value_changed_opens_or_is_refused(path, data):
    save = json.loads(path.read_text("utf-8"))
    holder, key = save, "state"
    while isinstance(inner := holder[key], dict | list) and inner and data.draw(st.integers(0, 5)):
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        holder, key = inner, data.draw(st.sampled_from(keys))
    holder[key] = data.draw(JSON)
    resealed_opens_or_is_refused(save, path)


def places_in(value):
    """Of a list, the first and last items stand for the rest."""
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else {0, len(value) - 1}:
            yield value, key
            yield from places_in(value[key])


ONE_OF_EACH_FORM = [path for path in SAMPLES if path.stem[-2] == "0" and path.parent.name != "3"]


@pytest.mark.parametrize("path", slow_but(SAMPLES, *ONE_OF_EACH_FORM), ids=lambda path: path.name)
def test_each_value_at_its_extremes_opens_or_is_refused(path):
    save = json.loads(path.read_text("utf-8"))
    for holder, key in places_in(save["state"]):
        kept = holder[key]
        for holder[key] in (None, True, False, -1, 0, 99, 10**30, "", "x", [], {}):
            resealed_opens_or_is_refused(save, path)
        holder[key] = kept


@given(st.lists(st.sampled_from(["swap 11 12", "swap 13 55", "undo", "save"]), max_size=25))
def test_a_save_made_of_changes_is_the_whole_save_and_rewrites_no_old_move(steps):
    match = MATCHES["poker"](Settings(discards=0, variation=Variation.SWAPPING), [Seat()], 1)
    encoder = Encoder(match.replay(["swap 21 22"] * 99))
    data = encoder.changes()[1]
    for step in [*steps, "save"]:
        if step == "save":
            kept, rest = encoder.changes()
            data = data[:kept] + rest
            assert data == encode(match) and b"swap 21 22" not in rest
            assert decoded(data, "poker").log == match.log
        else:
            match.undo() if step == "undo" else match.replay([step])


def test_a_version_4_evening_keeps_its_claims_and_its_secret_seeds():
    match = decoded((DATA / "saves/4/robin-000000000004.json").read_bytes(), "robin")
    now = match.position
    assert [(win.card, win.ruling, win.name) for win in now.before.wins] == [
        (999, "awarded", "Zoë"),
        (None, "late", ""),
        (None, "refused", ""),
    ]
    assert [claim.name for claim in now.doubtful] == ["Zoë"] and match.late_cards == {998}
    assert (match.seed, now.seed, match.state.printed) == (2**53 - 1, 2**32, "997")


def test_a_version_4_evening_keeps_its_series_its_corrections_and_its_prizes():
    now = decoded((DATA / "saves/4/robin-000000000014.json").read_bytes(), "robin").position
    assert (now.kind.deck.series, now.called) == ("March 2027", (1, 22, 3, 4, 5))
    assert [(win.tag, win.share) for win in now.wins] == [
        (tag, ("£12.70", "£0.15")) for tag in "AB"
    ]
