import os
import wave
from array import array
from itertools import pairwise

import pytest

from tests.support import WHOLE_DEAL, require_module, script, settled
from thsdos.pc.speaker import SAMPLE_RATE, Speaker


def assert_is_the_beep(data):
    samples = [sample for sample in array("h", data) if sample]
    assert len(samples) == 0.25 * SAMPLE_RATE
    assert len(set(samples)) == 2
    assert sum(a > b for a, b in pairwise(samples)) == 800 * 0.25


@pytest.fixture
def broken_simpleaudio(tmp_path):
    """An environment in which simpleaudio chatters and crashes, and no player is installed."""
    folder = tmp_path / "audio"
    folder.mkdir()
    (folder / "simpleaudio.py").write_text("import os; os.write(2, b'ALSA lib'); os.abort()")
    return {"PYTHONPATH": str(folder), "PATH": str(folder)}


@pytest.mark.posix("ALSA")
def test_simpleaudio_really_plays_the_beep(play, home):
    require_module("simpleaudio")
    capture = home / "played.raw"
    (home / ".asoundrc").write_text(
        f'pcm.!default {{ type file; slave.pcm "null"; file "{capture}"; format "raw" }}', "utf-8"
    )
    program = play("robin", "--sound", "auto").type("x")
    program.until(lambda: capture.exists() and capture.stat().st_size >= SAMPLE_RATE // 2)
    assert_is_the_beep(capture.read_bytes())
    assert settled(program).bells == 0


@pytest.mark.posix("ALSA")
def test_after_a_crash_the_systems_player_is_used(play, broken_simpleaudio, tmp_path):
    heard = tmp_path / "heard.wav"
    script(tmp_path / "audio/aplay", f'cp "$2" {heard}.part; mv {heard}.part {heard}')
    program = play("robin", "--sound", "auto", env=broken_simpleaudio).type("x").until(heard.exists)
    with wave.open(str(heard)) as file:
        assert_is_the_beep(file.readframes(SAMPLE_RATE))
    assert settled(program).bells == 0 and b"ALSA" not in program.output


@pytest.mark.posix("ALSA")
def test_with_no_player_the_bell_rings(play, broken_simpleaudio):
    program = play("robin", "--sound", "auto", env=broken_simpleaudio).type("x")
    program.until(lambda: program.bells == 1).type("x").until(lambda: program.bells == 2)
    assert b"ALSA" not in program.output


@pytest.mark.posix("ALSA")
def test_play_goes_on_during_a_song_and_it_stops_on_exit(play, broken_simpleaudio, tmp_path):
    pid = tmp_path / "pid"
    script(tmp_path / "audio/aplay", f"echo $$ >{pid}; exec sleep 60")
    program = play("poker", "--sound", "auto", env=broken_simpleaudio)
    program.until(lambda: pid.exists() and pid.read_text("utf-8")).type(" ").expect("Place it")
    assert program.type("qy").exit_status() == 0
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text("utf-8")), 0)


@pytest.mark.posix("ALSA")
@pytest.mark.parametrize("flags", [["--sound", "auto", "-nosound"], ["--sound", "off"]])
def test_no_sound_is_wholly_silent(flags, play, broken_simpleaudio, tmp_path):
    script(tmp_path / "audio/aplay", f"touch {tmp_path}/heard")
    program = play("poker", "--seed", 1, *flags, env=broken_simpleaudio)
    program.type("usd" + WHOLE_DEAL + " ").expect("GAME OVER").idle(0.5)
    assert program.bells == 0 and not (tmp_path / "heard").exists()


@pytest.mark.posix("espeak-ng")
def test_words_are_never_a_command_or_a_flag_for_the_voice(tmp_path, monkeypatch):
    voice = script(tmp_path / "bin/espeak-ng", f'echo "$@" >{tmp_path}/said')
    monkeypatch.setenv("PATH", str(voice.parent))
    speaker = Speaker("off", lambda: None)
    speaker.say("-w Prize: [[volm 0]]", slowly=True)
    speaker.finish()
    assert (tmp_path / "said").read_text("utf-8") == "-s 125 w Prize: ((volm 0))\n"
