#!/usr/bin/env python3
"""Measures Glyphtube beside its peers, in real windows under a private Xvfb.

    scripts/compare.py            CPU, memory, start-up and latency
    scripts/compare.py --builds   also clean builds of hello world, which take minutes

It needs what scripts/test installs. The peers also need cmake, libfontconfig1-dev and imagemagick.
"""

import argparse
import fcntl
import mmap
import os
import pty
import random
import resource
import select
import shutil
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PEERS = CHECKOUT / "benches/peers"
PROGRAMS = CHECKOUT / "target/peers/release"
GLYPHTUBE = str(CHECKOUT / "target/release/glyphtube")
OURS = [str(PROGRAMS / "ours"), "--size", "768x768"]
SPACE_MINES = [GLYPHTUBE, "--replay", str(CHECKOUT / "docs/images/space-mines.replay")]
BRACKET = [str(PROGRAMS / "bracket")]
WIDTH, HEIGHT = 1280, 1100
CELLS = 24 * 24

Process = subprocess.Popen[bytes]


@dataclass(order=True)
class Cost:
    cpu_ms_a_frame: float
    server_ms_a_frame: float
    frames_a_second: float
    resident_mib: float

    def __str__(self) -> str:
        return (
            f"{self.cpu_ms_a_frame:.2f} ms a frame, and the X server {self.server_ms_a_frame:.2f}; "
            f"{self.frames_a_second:.1f} frames a second; {self.resident_mib:.0f} MiB"
        )


@contextmanager
def running(command: list[str], **env: str) -> Iterator[Process]:
    process = subprocess.Popen(
        command, env=os.environ | env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def read_line(process: Process) -> str:
    assert process.stdout
    return process.stdout.readline().decode().strip()


def cpu_seconds(process: Process) -> float:
    """Over all threads, to the nanosecond."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def resident_mib(process: Process) -> float:
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 2**20


def window_cost(server: Process, command: list[str], scene: str) -> Cost:
    """Mesa counts the frames that are really shown, so dropping some makes none look cheaper."""
    seconds = 8
    counter = {"GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_DUMP_DIR": "."}
    with running(command, SCENE=scene, **counter) as process:
        time.sleep(4)
        warm_up_readings = len(Path("fps").read_text().split())
        cpu_before, server_before = cpu_seconds(process), cpu_seconds(server)
        time.sleep(seconds)
        cpu, server_cpu = cpu_seconds(process) - cpu_before, cpu_seconds(server) - server_before
        rate = statistics.mean(map(float, Path("fps").read_text().split()[warm_up_readings:]))
        frames = rate * seconds
        return Cost(1000 * cpu / frames, 1000 * server_cpu / frames, rate, resident_mib(process))


def share_of_a_core(command: list[str], act: Callable[[], None] = lambda: None, **env: str) -> str:
    with running(command, **env) as process:
        time.sleep(1.5)
        act()
        time.sleep(4)
        before = cpu_seconds(process)
        time.sleep(5)
        return f"{(cpu_seconds(process) - before) / 5:.2%}"


def xdotool(arguments: str) -> None:
    subprocess.run(["xdotool", *arguments.split()], check=True)


class Screen:
    """Xvfb's pixels, read as they are drawn."""

    def __init__(self, file: Path) -> None:
        with file.open("rb") as opened:
            self.memory = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)

    def sample(self) -> bytes:
        start, row = len(self.memory) - 4 * WIDTH * HEIGHT, 4 * WIDTH
        return b"".join(self.memory[start + y * row : start + (y + 1) * row] for y in range(0, 400, 4))

    def milliseconds_to_change(self, before: bytes, start: float) -> float:
        while self.sample() == before:
            time.sleep(0.0005)
        return (time.perf_counter() - start) * 1000

    def start_up(self, command: list[str], **env: str) -> float:
        time.sleep(0.3)
        before, start = self.sample(), time.perf_counter()
        with running(command, **env):
            return self.milliseconds_to_change(before, start)

    def key_to_pixels(self) -> list[float]:
        """Each includes starting xdotool."""
        with running([GLYPHTUBE, "play", "guess"]):
            time.sleep(1.5)
            xdotool("search --name Guess windowfocus")
            times = []
            for key in ["7", "BackSpace"] * 20:
                time.sleep(random.uniform(0.1, 0.12))
                before, start = self.sample(), time.perf_counter()
                with subprocess.Popen(["xdotool", "key", "--delay", "0", key]):
                    times.append(self.milliseconds_to_change(before, start))
            return times


def key_to_sound(folder: Path) -> list[float]:
    """Through a hosted program's bell and a null sink. Every other one wakes a stopped device."""
    socket = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/sound"
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", socket]
    listener = ["parec", "--raw", "--latency-msec=2", "-d", "null.monitor"]
    game = [GLYPHTUBE, "run", "--", "sh", "-c", "stty raw -echo; cat"]
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    times = []
    with running(server, HOME=str(folder), XDG_RUNTIME_DIR=str(folder), **no_bus):
        time.sleep(2)
        with running(listener) as parec, running(game):
            assert parec.stdout
            heard = parec.stdout.fileno()
            time.sleep(3)
            xdotool("search --name ^sh$ windowfocus key x")
            for silence in [0.5, 2.5] * 8:
                end = time.perf_counter() + silence
                while time.perf_counter() < end:
                    os.read(heard, 1 << 16)
                start = time.perf_counter()
                with subprocess.Popen(["xdotool", "key", "--delay", "0", "ctrl+g"]):
                    while not any(os.read(heard, 1 << 16)):
                        assert parec.poll() is None
                    times.append((time.perf_counter() - start) * 1000)
    return times


def terminal_bytes_a_tick() -> float:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    command = [GLYPHTUBE, "--terminal", "--seed", "1"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, start_new_session=True)
    # The game starts once the terminal has said what it is.
    os.read(ours, 65536)
    os.write(ours, b"\x1b[?62c")
    sent, end = 0, time.perf_counter() + 15
    while time.perf_counter() < end:
        os.write(ours, b" ")
        time.sleep(0.03)
        while select.select([ours], [], [], 0)[0]:
            sent += len(os.read(ours, 65536))
    process.terminate()
    process.wait()
    return sent / (15 * 60)


def write_scenes() -> None:
    Path("play").write_bytes(subprocess.run(OURS, capture_output=True, check=True).stdout)
    generator = random.Random(1)
    noise = (bytes([generator.randint(33, 126)]) + generator.randbytes(3) for _ in range(CELLS * 60))
    Path("full").write_bytes(b"".join(noise))
    Path("still").write_bytes(Path("full").read_bytes()[: 4 * CELLS])
    Path("static").mkdir()
    subprocess.run([GLYPHTUBE, "font", "--export", "gray.png"], check=True)
    subprocess.run(["convert", "gray.png", "PNG32:static/font_8x8.png"], check=True)


def compare_frames(server: Process, scene: str, contenders: dict[str, list[str]]) -> None:
    """They take turns, and the middle one of each contender's three runs counts."""
    turns = [[window_cost(server, each, scene) for each in contenders.values()] for _ in range(3)]
    for name, costs in zip(contenders, zip(*turns)):
        print(f"{scene}, {name}: {sorted(costs)[1]}")


def compare_windows(server: Process, screen: Screen) -> None:
    in_colour = ["--phosphor", "color"]
    # The peer shows only the cells of Space Mines. Glyphtube runs the game, sprites and all.
    for scene, ours in [("play", [*SPACE_MINES, "--size", "768x768"]), ("full", OURS)]:
        contenders = {"one phosphor": ours, "colour": [*ours, *in_colour], "bracket": BRACKET}
        compare_frames(server, scene, contenders)
    large = [*SPACE_MINES, "--size", "1080x1080", *in_colour, "--display"]
    displays = ["tube", "worn", "lcd", "vhs"]
    compare_frames(server, "play", {f"{name} at 1080": [*large, name] for name in displays})

    print("CPU, still: bracket-terminal", share_of_a_core(BRACKET, SCENE="still"))
    print("CPU, still: glyphtube, redrawing it each tick", share_of_a_core(OURS, SCENE="still"))
    print("CPU, in a prompt", share_of_a_core([GLYPHTUBE, "play", "guess"]))
    pause = "search --name Mines windowfocus sleep 0.3 key Return sleep 1 key p"
    print("CPU, paused", share_of_a_core([GLYPHTUBE], lambda: xdotool(pause)))
    with running(["openbox"]):
        hide = "search --name Mines windowminimize"
        print("CPU, minimised", share_of_a_core([GLYPHTUBE], lambda: xdotool(hide)))

    starters = {name: [str(PROGRAMS / name)] for name in ["hello", "doryen", "bracket"]}
    rounds = [[screen.start_up(each, SCENE="still") for each in starters.values()] for _ in range(11)]
    for name, times in zip(starters, zip(*rounds)):
        print(f"start to first frame: {name} {statistics.median(times):.0f} ms")
    for name, delays in [("pixels", screen.key_to_pixels()), ("sound", key_to_sound(Path.cwd()))]:
        print(f"key to {name}: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")
    print(f"--terminal: {terminal_bytes_a_tick():.0f} bytes a tick")


def cargo(arguments: str) -> str:
    command = ["cargo", *arguments.split()]
    return subprocess.run(command, cwd=PEERS, stdout=subprocess.PIPE, text=True, check=True).stdout


def compare_builds(folder: Path) -> None:
    names = ["gamepad", "options", "sound", "terminal", "title-bar"]
    as_new_writes = ",".join(f"glyphtube/{name}" for name in names)
    for package, features in [("hello", ""), ("hello", f"-F {as_new_writes}"), ("bracket", "")]:
        tree = cargo(f"tree -p {package} {features} -e normal,build --prefix none")
        crates = {tuple(line.split()[:2]) for line in tree.splitlines()}
        before = sum(os.times()[2:4])
        cargo(f"build -q --release -p {package} {features} --target-dir {folder}")
        seconds = sum(os.times()[2:4]) - before
        program = folder / "release" / package
        subprocess.run(["strip", program], check=True)
        megabytes = program.stat().st_size / 1e6
        print(f"{package} {features}: {len(crates)} crates, {seconds:.0f} s of CPU, {megabytes:.1f} MB")
        shutil.rmtree(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", action="store_true")
    arguments = parser.parse_args()
    subprocess.run(["cargo", "build", "-q", "--release"], cwd=CHECKOUT, check=True)
    for package in ["bracket", "doryen", "hello", "ours"]:
        cargo(f"build -q --release -p {package} --target-dir {PROGRAMS.parent}")

    server = f"Xvfb -displayfd 1 -noreset -nocursor -fbdir . -screen 0 {WIDTH}x{HEIGHT}x24"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_scenes()
        with running(server.split()) as xvfb:
            os.environ.pop("WAYLAND_DISPLAY", None)
            os.environ.update(DISPLAY=f":{read_line(xvfb)}", XDG_DATA_HOME=folder)
            os.environ.update(PULSE_SERVER=f"unix:{folder}/sound")
            compare_windows(xvfb, Screen(Path("Xvfb_screen0")))
        if arguments.builds:
            compare_builds(Path(folder) / "build")


if __name__ == "__main__":
    main()
