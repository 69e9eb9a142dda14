import pytest

from tests.support import GAMES, screen_of
from thsdos import __version__


@pytest.mark.parametrize("game", GAMES)
def test_help_and_version(game, run):
    assert run("thsdos", game, "--version").stdout == f"thsdos {__version__}\n"
    words = run("thsdos", game, "--help").stdout.replace("[", " ").replace("]", " ").split()
    assert {"--seed", "--sound", "-nosound", "--disk", "--printer", "--palette"} <= set(words)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("four --colour", "--colour"),
        ("four --se 3", "--se"),
        ("four --seed x", "'x' is not a number"),
        ("four --seed 4294967296", "0 to 4294967295"),
        ("four --seed 1 --resume", "--resume"),
        ("four --new --resume", "--new"),
        ("four --computer 3", "1 to 2"),
        ("mfour --sound loud", "auto, bell, off"),
        ("yes --games 7", "1 to 6"),
        ("yes --level hard", "easy, normal, perfect"),
        ("yes --disk nowhere", "'nowhere' is not a folder"),
        ("robin --print 0-3", "1 to 999"),
        ("robin --print 9-3", "upwards"),
        ("robin --print 1,,2", "3,7,12-15"),
        ("robin --every nan", "seconds"),
        ("robin --every 0", "seconds"),
        ("poker --discards 6", "0 to 5"),
        ("poker --\x1b[2Jx", "--"),
    ],
)
def test_a_bad_flag_gets_one_line_that_names_it(line, cause, run):
    result = run("thsdos", *line.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr and "\x1b" not in result.stderr


def test_a_bad_palette_in_the_environment_is_an_error(run):
    result = run("four", env={"THSDOS_PALETTE": "pink"})
    assert result.returncode == 2 and "'pink' is not one of" in result.stderr


@pytest.mark.parametrize("by_flag", [True, False])
def test_the_disk_can_be_another_folder(by_flag, simulate, home, disk):
    flags, env = (["--DISK", home], {}) if by_flag else ([], {"THSDOS_DISK": str(home)})
    simulate("yes", *flags, env=env).type("vy\r\r\ry").expect("saved")
    assert (home / "STAT").exists() and not (disk / "STAT").exists()


def test_without_a_seed_every_start_has_its_own_luck(simulate):
    first, second = (screen_of(simulate("robin", "--new").type("n" * 10)) for _ in range(2))
    assert first != second
