"""Comets: a real-time game in plain Python, which steers and fires at once.

glyphtube --grid 24x24 run -- python3 games/comets.py
"""

import os
import random
import re
import select
import sys
import time
import tty
from dataclasses import dataclass, field

SHIP = "\ue1ec"
TICK_SECONDS = 1 / 60
CLEAR_SCREEN = "\x1b[2J"
CLEAR_REST_OF_LINE = "\x1b[K"
CURSOR_HOME = "\x1b[H"
HIDE_CURSOR = "\x1b[?25l"
# The kitty keyboard protocol reports every key, and also when it comes up.
START_KEY_REPORTS = "\x1b[>11u"
STOP_KEY_REPORTS = "\x1b[<u"
# A report has a key's number, an action and a letter. An arrow is known by its letter.
KEY_REPORT = re.compile(r"\x1b\[(\d*)(?:;\d*(?::(\d))?)?([A-Zu~])")
KEY_NAMES = {"D": "left", "C": "right", "32": "fire", "27": "quit", "113": "quit"}
KEY_UP = "3"


@dataclass(frozen=True)
class Place:
    x: int
    y: int


@dataclass
class Game:
    width: int
    height: int
    ship_x: int
    comets: set[Place] = field(default_factory=set)
    shots: set[Place] = field(default_factory=set)
    score: int = 0
    ticks: int = 0


def write(text: str) -> None:
    print(text, end="", flush=True)


def play(tune: str) -> None:
    write(f"\x1b]1982;play;{tune}\a")


def music(*voices: str) -> None:
    write(f"\x1b]1982;music;{';'.join(voices)}\a")


def read_keys(held: set[str]) -> set[str]:
    """Updates `held`, and returns it with any key that was tapped within this tick."""
    tapped = set()
    while select.select([sys.stdin], [], [], 0)[0]:
        reports = os.read(sys.stdin.fileno(), 4096).decode()
        if not reports:
            return {"quit"}
        for number, action, letter in KEY_REPORT.findall(reports):
            key = KEY_NAMES.get(number if letter == "u" else letter, "")
            if action == KEY_UP:
                held.discard(key)
            else:
                held.add(key)
                tapped.add(key)
    return held | tapped


def step(game: Game, keys: set[str]) -> None:
    game.ticks += 1
    if game.ticks % 3 == 0:
        if "left" in keys:
            game.ship_x -= 1
        if "right" in keys:
            game.ship_x += 1
        game.ship_x = max(0, min(game.width - 1, game.ship_x))
    if "fire" in keys and game.ticks % 8 == 0:
        game.shots.add(Place(game.ship_x, game.height - 1))
        play("T1800 V30 C6 G5")
    game.shots = {Place(shot.x, shot.y - 1) for shot in game.shots if shot.y > 1}
    score_hits(game)
    if game.ticks % max(4, 14 - game.score // 10) == 0:
        game.comets = {Place(old.x, old.y + 1) for old in game.comets if old.y < game.height - 1}
        game.comets.add(Place(random.randrange(game.width), 1))
        score_hits(game)


def score_hits(game: Game) -> None:
    hits = game.comets & game.shots
    if hits:
        game.comets -= hits
        game.shots -= hits
        game.score += len(hits)
        play("noise decay C6")


def draw(game: Game, ship: Place) -> None:
    def at(place: Place, text: str) -> str:
        return f"\x1b[{place.y + 1};{place.x + 1}H{text}"

    parts = [at(Place(0, 0), f"SCORE {game.score:<4} ARROWS, SPACE")]
    parts += [at(comet, "*") for comet in game.comets]
    parts += [at(shot, "!") for shot in game.shots]
    write(CLEAR_SCREEN + "".join(parts) + at(ship, SHIP))


def main() -> None:
    width, height = os.get_terminal_size()
    game = Game(width, height, ship_x=width // 2)
    held: set[str] = set()
    tty.setcbreak(sys.stdin)
    write(HIDE_CURSOR + START_KEY_REPORTS)
    music("T300 V40 triangle decay A2 A2 C3 A2 G2 G2 E2 G2")
    while "quit" not in (keys := read_keys(held)):
        step(game, keys)
        ship = Place(game.ship_x, height - 1)
        draw(game, ship)
        if ship in game.comets:
            play("T60 noise decay C4")
            break
        # Sleeping to the next whole tick keeps the pace even, however long this one took.
        time.sleep(TICK_SECONDS - time.monotonic() % TICK_SECONDS)
    music()
    write(f"{STOP_KEY_REPORTS}{CURSOR_HOME}GAME OVER: {game.score}{CLEAR_REST_OF_LINE}\n")


if __name__ == "__main__":
    main()
