"""Checks of the Windows programs under Wine. scripts/test-windows builds them, and runs this.

    checks.py PROGRAMS LINUX_GLYPHTUBE PICTURES [NAME...]

With names, only the checks whose own names contain one of them are run.
"""

import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from desktop import SAMPLE_RATE, WINE, Desktop, Ending, Window, finish, wait_until

REPLAYS = Path(__file__).resolve().parents[2] / "tests/fixtures/format-1"
LARGEST_GAME_BYTES = 3_000_000


@dataclass
class Setup:
    desktop: Desktop
    linux_glyphtube: str

    def windows(self, *command: str) -> Ending:
        return self.desktop.run(WINE, *command)

    def linux(self, *arguments: str) -> Ending:
        return self.desktop.run(self.linux_glyphtube, *arguments)

    def read(self, name: str) -> str:
        file = self.desktop.home / name
        return file.read_text() if file.exists() else ""


Check = Callable[[Setup], None]
CHECKS: list[Check] = []


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


def pixels(picture: Path) -> bytes:
    return subprocess.check_output(["convert", str(picture), "-depth", "8", "rgb:-"])


def phosphor(picture: Path) -> str:
    """Names the colour of the brightest pixel."""
    data = pixels(picture)
    red, green, blue = max(zip(data[0::3], data[1::3], data[2::3], strict=True), key=sum)
    if max(red, green) < 128:
        return "dark"
    if blue > 0.8 * green:
        return "white"
    return "amber" if red > green else "green"


def wait_for_phosphor(window: Window, name: str, picture: str) -> None:
    wait_until(f"a {name} picture", lambda: phosphor(window.capture(picture)) == name)


def wait_until_lit(window: Window, picture: str) -> None:
    wait_until("a picture", lambda: phosphor(window.capture(picture)) != "dark")


def is_ended(record: str) -> bool:
    """A record is ended with a checksum of the last screen, which no event follows."""
    return "Screen(" in record.splitlines()[-1]


def pitch(recording: Path) -> float:
    """In hertz, over the part that is loud. Gaps, which a busy machine causes, are left out."""
    data = recording.read_bytes()
    samples = array("h", data[: len(data) // 2 * 2])
    loud = [sample for sample in samples if abs(sample) > 300]
    if len(loud) < SAMPLE_RATE // 2:
        return 0
    cycles = sum(before < 0 < after for before, after in pairwise(loud))
    return cycles * SAMPLE_RATE / len(loud)


@check
def f1_to_f3_switch_the_phosphor_and_it_is_remembered(setup: Setup) -> None:
    with setup.desktop.running(WINE, "glyphtube.exe") as game:
        window = setup.desktop.window("Space Mines")
        wait_until_lit(window, "space-mines")
        for key, name in [("F2", "amber"), ("F1", "white"), ("F3", "green")]:
            window.press(key)
            wait_for_phosphor(window, name, f"space-mines-{name}")
        window.close()
        finish(game).succeeds()
    with setup.desktop.running(WINE, "glyphtube.exe") as game:
        window = setup.desktop.window("Space Mines")
        wait_for_phosphor(window, "green", "space-mines-again")
        window.close()
        finish(game).succeeds()


@check
def keys_reach_the_game_and_their_record_plays_on_linux(setup: Setup) -> None:
    command = ["glyphtube.exe", "play", "guess", "--seed", "7", "--record", "keys.replay"]
    with setup.desktop.running(WINE, *command) as game:
        window = setup.desktop.window("Guess")
        wait_until_lit(window, "guess")
        window.press("1", "9", "BackSpace", "0", "0", "Return")
        wait_until("Enter in the record", lambda: "Up(Enter)" in setup.read("keys.replay"))
        window.capture("guess")
        window.close()
        finish(game).succeeds()
    screen = setup.linux("--replay", "keys.replay", "--print-screen").succeeds()
    assert "GUESS? 100\nLOWER" in screen, screen


@check
def linux_replays_end_on_the_same_screens(setup: Setup) -> None:
    replays = sorted(REPLAYS.glob("*.replay"))
    assert replays
    for replay in replays:
        arguments = ["--replay", str(replay), "--print-screen"]
        screen = setup.windows("glyphtube.exe", *arguments).succeeds()
        assert screen == setup.linux(*arguments).succeeds(), replay


@check
def a_screenshot_has_the_same_pixels_as_on_linux(setup: Setup) -> None:
    arguments = ["--seed", "1", "--ticks", "300", "--phosphor", "amber", "--screenshot"]
    setup.windows("glyphtube.exe", *arguments, "windows.png").succeeds()
    setup.linux(*arguments, "linux.png").succeeds()
    ours, theirs = setup.desktop.home / "windows.png", setup.desktop.home / "linux.png"
    assert phosphor(ours) == "amber"
    assert max(abs(a - b) for a, b in zip(pixels(ours), pixels(theirs), strict=True)) <= 1


@check
def a_tone_is_heard_at_its_pitch(setup: Setup) -> None:
    desktop = setup.desktop
    shape = ["--format=s16le", "--channels=1", f"--rate={SAMPLE_RATE}", "--latency-msec=100"]
    recording = desktop.home / "heard"
    recording.touch()
    with (
        desktop.running("parec", "--device=speaker.monitor", *shape, "heard"),
        desktop.running(WINE, "probe.exe", PROBE="tone") as game,
    ):
        window = desktop.window("Probe")
        wait_until_lit(window, "tone")
        assert pitch(recording) == 0
        window.press("space")
        wait_until("the tone", lambda: pitch(recording))
        assert abs(pitch(recording) - 440) < 15, pitch(recording)
        window.press("Escape")
        assert finish(game) == Ending(0, "", "")


@check
def a_slow_game_can_be_closed_and_its_saves_come_back(setup: Setup) -> None:
    """Unoptimised, this game needs more than a sixtieth of a second for each tick."""

    def count() -> list[int]:
        with setup.desktop.running(WINE, "slow-probe.exe", PROBE="count") as game:
            window = setup.desktop.window("Probe")
            wait_until_lit(window, "count")
            window.close()
            ending = finish(game)
        ending.succeeds()
        return [int(line) for line in ending.errors.splitlines()]

    first, second = count(), count()
    assert first[0] == 0 and second[0] == first[-1] + 1, (first, second)


@check
def a_panic_in_a_release_build_writes_the_saves_and_ends_the_record(setup: Setup) -> None:
    command = ["probe.exe", "--record", "panic.replay"]
    with setup.desktop.running(WINE, *command, PROBE="panic") as game:
        window = setup.desktop.window("Probe")
        wait_until_lit(window, "panic")
        window.press("space")
        ending = finish(game)
    assert ending.status == 1 and "the probe gives up" in ending.errors, ending
    assert (setup.desktop.saves("probe") / "save-last-words.ron").read_text().split()[-1] == "7"
    assert is_ended(setup.read("panic.replay"))


@check
def a_new_game_is_small(setup: Setup) -> None:
    size = (setup.desktop.home / "catch.exe").stat().st_size
    print(f"     A new game is {size:,} bytes.")
    assert size <= LARGEST_GAME_BYTES


@check
def a_new_game_keeps_its_folder_of_saves_when_renamed(setup: Setup) -> None:
    shutil.copy(setup.desktop.home / "catch.exe", setup.desktop.home / "renamed.exe")
    with setup.desktop.running(WINE, "catch.exe") as game:
        window = setup.desktop.window("catch")
        wait_until_lit(window, "catch")
        assert phosphor(window.capture("catch")) != "green"
        window.press("F3")
        wait_for_phosphor(window, "green", "catch")
        window.close()
        finish(game).succeeds()
    with setup.desktop.running(WINE, "renamed.exe") as game:
        window = setup.desktop.window("catch")
        wait_for_phosphor(window, "green", "catch-renamed")
        window.close()
        finish(game).succeeds()


@check
def a_new_game_opens_no_console_window(setup: Setup) -> None:
    def windows_of(program: str, title: str) -> list[str]:
        # Like a double click, `start` gives a console to any program that asks for one.
        setup.desktop.run_unheard(WINE, "start", program)
        window = setup.desktop.window(title)
        titles = setup.desktop.titles()
        window.close()
        wait_until("the windows to go", lambda: not setup.desktop.titles())
        return titles

    assert len(windows_of("glyphtube.exe", "Space Mines")) == 2
    assert windows_of("catch.exe", "catch") == ["catch"]


@check
def a_new_game_with_no_console_shows_its_error_in_a_box(setup: Setup) -> None:
    setup.desktop.run_unheard(WINE, "start", "catch.exe", "--font", "lost.png")
    box = setup.desktop.window("catch")
    time.sleep(1)
    box.capture("error")
    box.press("Return")
    wait_until("the box to go", lambda: not setup.desktop.titles())


@check
def a_new_game_prints_to_a_pipe(setup: Setup) -> None:
    assert "--record" in setup.windows("catch.exe", "--help").succeeds()
    assert "SCORE 0" in setup.windows("catch.exe", "--print-screen").succeeds()
    ending = setup.windows("catch.exe", "--font", "lost.png")
    assert ending.status == 1 and "lost.png" in ending.errors, ending


@check
def a_new_game_prints_to_its_console_or_to_a_file(setup: Setup) -> None:
    for arguments, text in [
        ("--nonsense", "unexpected argument"),
        ("--print-screen", "SCORE 0"),
        ("--font lost.png", "cannot read"),
        ("--help", "--print-screen"),
    ]:
        with setup.desktop.terminal(WINE, "cmd", "/c", f"catch.exe {arguments}") as terminal:
            terminal.wait_for(text)
    with setup.desktop.terminal(WINE, "cmd", "/c", "catch.exe --print-screen >out") as terminal:
        terminal.wait_for("STATUS 0")
        assert "SCORE 0" in setup.read("out") and "SCORE" not in terminal.text()


@check
def games_play_in_a_terminal(setup: Setup) -> None:
    """Wine's console takes escape sequences for text, so the layout can't be checked."""
    command = ["glyphtube.exe", "play", "guess", "--seed", "7", "--terminal"]
    with setup.desktop.terminal(WINE, *command) as terminal:
        terminal.wait_for("GUESS?")
        terminal.press("1", "0", "0", "Enter")
        terminal.wait_for("LOWER")
        terminal.press("C-c")
        terminal.wait_for("STATUS 0")
    command = ["cmd", "/c", "catch.exe --terminal --record terminal.replay"]
    with setup.desktop.terminal(WINE, *command) as terminal:
        terminal.wait_for("SCORE")
        terminal.press("x")
        wait_until("the key in the record", lambda: "Char('x')" in setup.read("terminal.replay"))
        terminal.press("C-c")
        wait_until("the game to end", lambda: setup.desktop.count_running("catch.exe") == 0)


@check
def ctrl_c_ends_a_game_in_a_window_without_a_crash(setup: Setup) -> None:
    with setup.desktop.terminal(WINE, "glyphtube.exe") as terminal:
        wait_until_lit(setup.desktop.window("Space Mines"), "ctrl-c")
        terminal.press("C-c")
        terminal.wait_for("STATUS 0")


@check
def run_shows_the_last_words_and_passes_on_the_status(setup: Setup) -> None:
    for _ in range(5):
        ending = setup.windows("glyphtube.exe", "run", "--print-screen", "hosted.exe", "count")
        assert ending.status == 3 and ending.output.split()[-2:] == ["499", "500"], ending


@check
def run_takes_a_path_and_arguments_with_spaces(setup: Setup) -> None:
    home = setup.desktop.home
    (home / "my games").mkdir()
    shutil.copy(home / "hosted.exe", home / "my games")
    # Windows would run this one, if the path were not quoted.
    shutil.copy(home / "hosted.exe", home / "my.exe")
    command = ["my games\\hosted.exe", "echo", "a b", 'c"d']
    screen = setup.windows("glyphtube.exe", "run", "--print-screen", "--", *command).succeeds()
    assert screen.rstrip().splitlines() == ["a b", 'c"d'], screen


@check
def run_names_a_missing_program(setup: Setup) -> None:
    ending = setup.windows("glyphtube.exe", "run", "--print-screen", "lost")
    assert ending.status == 1 and "there is no such program" in ending.errors, ending


@check
def run_gives_keys_to_the_program(setup: Setup) -> None:
    with setup.desktop.running(WINE, "glyphtube.exe", "run", "hosted.exe", "ask") as game:
        window = setup.desktop.window("hosted.exe")
        wait_until_lit(window, "run")
        window.press("4", "2", "Return")
        wait_until("the answer", lambda: setup.read("answer") == "42\n")
        time.sleep(2)
        window.capture("run")
        window.close()
        assert finish(game).status == 42


@check
def closing_ends_a_program_that_floods_and_will_not_stop(setup: Setup) -> None:
    command = ["glyphtube.exe", "--phosphor", "amber", "run", "hosted.exe", "flood"]
    with setup.desktop.running(WINE, *command) as game:
        window = setup.desktop.window("hosted.exe")
        wait_until("its child", lambda: setup.desktop.count_running("hosted.exe") == 2)
        time.sleep(3)
        wait_for_phosphor(window, "amber", "flood")
        window.close()
        finish(game).succeeds()
    wait_until("both to end", lambda: setup.desktop.count_running("hosted.exe") == 0)


def main() -> None:
    programs, linux_glyphtube, pictures, *names = sys.argv[1:]
    chosen = [each for each in CHECKS if not names or any(name in each.__name__ for name in names)]
    if not chosen:
        sys.exit(f"No check has any of these in its name: {names}")
    failures = 0
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(programs, home, dirs_exist_ok=True)
        desktop = Desktop(Path(home), Path(pictures))
        with desktop.opened():
            for each in chosen:
                try:
                    each(Setup(desktop, linux_glyphtube))
                    print(f"ok   {each.__name__}", flush=True)
                except (AssertionError, OSError, subprocess.SubprocessError):
                    print(f"FAIL {each.__name__}\n{traceback.format_exc()}", flush=True)
                    failures += 1
    passes = len(chosen) - failures
    print(f"{passes} of {len(chosen)} checks passed under Wine, which is not Windows.")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
