"""A private desktop for Wine: an X server, a window manager, a sound server and a terminal."""

import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

# Debian's `wine` is a wrapper that complains if the 32-bit half is missing.
WINE = shutil.which("wine64", path="/usr/lib/wine") or "wine"
PATIENCE_SECONDS = 90
SAMPLE_RATE = 48_000

Process = subprocess.Popen[str]


def wait_until(what: str, is_true: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_true():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.2)


@dataclass
class Ending:
    status: int
    output: str
    errors: str

    def succeeds(self) -> str:
        assert self.status == 0, self
        return self.output


def finish(process: Process) -> Ending:
    output, errors = process.communicate(timeout=PATIENCE_SECONDS)
    return Ending(process.returncode, output, errors)


class Desktop:
    def __init__(self, home: Path, pictures: Path) -> None:
        self.home = home
        self.pictures = pictures
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "USER": "player",
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(home),
            "TMUX_TMPDIR": str(home),
            "PULSE_SERVER": f"unix:{home}/pulse-socket",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "WINEPREFIX": str(home / "prefix"),
            "WINEDEBUG": "-all",
            # Without these Wine offers to download .NET and a browser, and adds menu entries.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }

    @contextmanager
    def opened(self) -> Iterator[None]:
        with ExitStack() as stack:
            screen = ["-screen", "0", "1280x1100x24", "-nolisten", "tcp", "-noreset"]
            xvfb = stack.enter_context(self.running("Xvfb", "-displayfd", "1", *screen))
            assert xvfb.stdout
            self.env["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
            stack.enter_context(self.running("openbox"))
            wait_until("the window manager", lambda: self.run("wmctrl", "-m").status == 0)

            sink = f"module-null-sink sink_name=speaker rate={SAMPLE_RATE}"
            socket = f"module-native-protocol-unix socket={self.home}/pulse-socket"
            alone = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
            stack.enter_context(self.running("pulseaudio", *alone, "-L", sink, "-L", socket))
            wait_until("the sound server", lambda: self.run("pactl", "info").status == 0)

            # Wine's services would hold on to the pipes of whichever program started them.
            (self.home / "prefix").mkdir(exist_ok=True)
            stack.callback(self.run, "wineserver", "--kill")
            self.run_unheard("wineserver", "--persistent")
            self.run_unheard(WINE, "cmd", "/c", "exit")
            # They would also stop and start again between programs, which takes ten seconds.
            self.run_unheard(WINE, "start", "notepad")
            self.run("xdotool", "windowunmap", "--sync", self.window("Untitled - Notepad").id)
            yield

    @contextmanager
    def running(self, *command: str, **env: str) -> Iterator[Process]:
        process = subprocess.Popen(
            command,
            cwd=self.home,
            env=self.env | env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        try:
            yield process
        finally:
            process.terminate()
            process.wait()

    def run(self, *command: str) -> Ending:
        with self.running(*command) as process:
            return finish(process)

    def run_unheard(self, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command,
            cwd=self.home,
            env=self.env,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            check=True,
        )

    def saves(self, game_id: str) -> Path:
        return self.home / "prefix/drive_c/users/player/AppData/Roaming/glyphtube" / game_id

    def windows(self) -> dict[str, str]:
        """The title of each window, by its id."""
        listing = self.run("wmctrl", "-l")
        while listing.status != 0:
            # A window went away while it was being listed.
            assert "BadWindow" in listing.errors, listing
            listing = self.run("wmctrl", "-l")
        rows = [line.split(maxsplit=3) for line in listing.output.splitlines()]
        return {row[0]: row[-1] for row in rows}

    def titles(self) -> list[str]:
        return list(self.windows().values())

    def window(self, title: str) -> "Window":
        wait_until(f"a window called {title}", lambda: title in self.titles())
        ids = [window_id for window_id, name in self.windows().items() if name == title]
        self.run("xdotool", "windowactivate", "--sync", ids[0]).succeeds()
        return Window(self, ids[0])

    def count_running(self, program: str) -> int:
        """Only this desktop's processes are counted: they all start in its home."""
        count = 0
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                name = (process / "comm").read_text().strip()
                if name == program and (process / "cwd").samefile(self.home):
                    count += 1
        return count

    @contextmanager
    def terminal(self, *command: str) -> Iterator["Terminal"]:
        """Wine makes a Windows console of the terminal that it starts in."""
        script = f'{shlex.join(command)}; echo "STATUS $?"; sleep 1000'
        self.run("tmux", "new-session", "-d", "-x", "100", "-y", "70", script).succeeds()
        try:
            yield Terminal(self)
        finally:
            self.run("tmux", "kill-server")
            wait_until("the terminal to go", lambda: self.run("tmux", "has-session").status != 0)


@dataclass
class Window:
    desktop: Desktop
    id: str

    def press(self, *keys: str) -> None:
        self.desktop.run("xdotool", "key", "--delay", "100", *keys).succeeds()

    def capture(self, name: str) -> Path:
        file = self.desktop.pictures / f"{name}.png"
        self.desktop.run("import", "-silent", "-window", self.id, str(file)).succeeds()
        return file

    def close(self) -> None:
        self.desktop.run("wmctrl", "-i", "-c", self.id).succeeds()


@dataclass
class Terminal:
    desktop: Desktop

    def text(self) -> str:
        return self.desktop.run("tmux", "capture-pane", "-p").succeeds()

    def wait_for(self, text: str) -> None:
        try:
            wait_until(f"{text!r} in the terminal", lambda: text in self.text())
        except AssertionError as error:
            raise AssertionError(f"{error}, which shows:\n{self.text().rstrip()}") from None

    def press(self, *keys: str) -> None:
        self.desktop.run("tmux", "send-keys", *keys).succeeds()
