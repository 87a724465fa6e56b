#!/usr/bin/env python3
"""compare-basic.py GLYPHTUBE LISTING...: times each listing here and in brandy, side by side.

A listing has the line `10 FOR R=1 TO 1`, whose count is raised until brandy needs half a second.
The figures are processor time for one pass, the least of five runs, less that of a run of one pass."""
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

COUNT_LINE = "10 FOR R=1 TO 1\n"
RUNS = 5


def seconds(command: list[str], listing: str, passes: int) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".bas") as file:
        file.write(listing.replace(COUNT_LINE, f"10 FOR R=1 TO {passes}\n"))
        file.flush()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([*command, file.name], check=True, stdin=subprocess.DEVNULL, capture_output=True,
                       env={**os.environ, "SDL_VIDEODRIVER": "dummy"})
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(glyphtube: str, path: Path) -> None:
    listing = path.read_text()
    if COUNT_LINE not in listing:
        sys.exit(f"{path} needs the line {COUNT_LINE}")
    commands = {"ours": [glyphtube, "basic", "--stdio"], "brandy": ["brandy", "-quit"]}
    passes = 10
    while seconds(commands["brandy"], listing, passes) < 0.5:
        passes *= 3
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(RUNS):
        for name, command in commands.items():
            times[name].append(seconds(command, listing, passes))
    ours, theirs = (
        1000 * (min(times[name]) - seconds(command, listing, 1)) / (passes - 1)
        for name, command in commands.items()
    )
    print(f"{path.stem:10} {ours:7.3f} ms   brandy {theirs:7.3f} ms   {theirs / ours:4.1f} times", flush=True)


def time_loading(glyphtube: str) -> None:
    line = 'IF A(I)>X*2+1 THEN PRINT "ROOM";N;LEFT$(A$,3):GOSUB 9000'
    listing = "1 END\n" + "".join(f"{number} {line}\n" for number in range(2, 10_001))
    least = min(seconds([glyphtube, "basic", "--stdio"], listing, 1) for _ in range(RUNS))
    print(f"Starting, and loading 10,000 lines: {1000 * least:.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for argument in sys.argv[2:]:
        compare(sys.argv[1], Path(argument))
    time_loading(sys.argv[1])
