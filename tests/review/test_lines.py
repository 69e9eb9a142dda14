from tests.review.games import THROWN_AWAY, finished, sheet
from thsdos.front.review import walkthrough


def test_a_summary_steps_and_playing_on(lines):
    typed = ["review", *THROWN_AWAY, "review", "play", "next", "back", "review 7", "position"]
    said = lines("four", "--names", "Ann,Bob", typed=[*typed, "play", "next", "4"])
    wanted = iter(said)
    for start in (
        "A game can be reviewed once",
        "Type review, new or quit.",
        "A win for Bob, settled at move 7.",
        "Ann: 1 slip; 1 move changed the result.",
        "Bob: 1 slip.",
        "Go to a move first",
        "Move 1, Ann: column 4. Keeps the win.",
        "The moves of this review are 1 to 8.",
        "Move 7, Ann: column 7. It turns",
        "Column 7 is empty.",
        "Playing on from there",
        "Ann to move.",
        "'next' is not a command.",
        "Ann wins",
    ):
        assert any(line.startswith(start) for line in wanted), start


def test_yes_in_sentences(lines):
    log = finished(sheet(5), "easy").log
    said = "\n".join(
        lines("yes", "--games", 1, "--seed", 5, typed=[*log, "review", "workings", "next"])
    )
    assert "Type review, save, new or quit." in said and "Every figure is exact." in said
    assert said.count("expected 245.9") == 2 and said.count("It costs exactly") >= 6
    assert "two shakes left" in said.splitlines()[-1] and said.isascii()


def test_robin_does_not_offer_it(lines):
    said = lines("robin", typed=["help", "review"])
    assert [line for line in said if "review" in line] == [
        "ROBIN is all luck, so there is nothing to review."
    ]


def test_progress_is_said_and_ctrl_c_cancels_only_the_review(lines, monkeypatch):
    def interrupted(match, progress, stop):
        progress(1, 4)
        raise KeyboardInterrupt

    monkeypatch.setattr("thsdos.games.four.computer.review.review", interrupted)
    monkeypatch.setattr(walkthrough, "SECONDS_BETWEEN_REPORTS", 0)
    said = lines("four", "--moves", THROWN_AWAY, typed=["review", "new"])
    assert said[-4:-1] == [
        "Reviewing: 25% done. Ctrl-C cancels.",
        "The review is cancelled.",
        "A new game.",
    ]


def test_the_better_move_and_the_workings_wait_to_be_asked_for(lines):
    log = finished(sheet(5), "easy").log
    said = lines("yes", "--games", 1, "--seed", 5, typed=[*log, "review", "mistake", "better"])
    assert [line for line in said if "better:" in line] == said[-1:]
    assert not [line for line in said if "exact." in line or " loss " in line]


def test_try_again_goes_to_the_players_own_mistake(lines):
    def task(*computer):
        said = lines("four", *computer, "--moves", THROWN_AWAY, typed=["review", "try again"])
        return next(line for line in said if "find a better move" in line)

    assert task() == task("--computer", 2) != task("--computer", 1)
