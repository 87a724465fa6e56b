"""Land on the Moon. Play it with: glyphtube run -- python3 games/lander.py"""

from dataclasses import dataclass

GRAVITY = 5  # metres a second, gained each second
FULL_BURN = 30
SAFE_SPEED = 6
BOLD, INVERSE, NORMAL, BELL = "\x1b[1m", "\x1b[7m", "\x1b[0m", "\a"


@dataclass
class Lander:
    height: float = 1000
    speed: float = 50
    fuel: int = 190

    def burn(self, fuel: int) -> None:
        """Each unit of fuel takes a metre a second off the fall."""
        self.fuel -= fuel
        self.speed += GRAVITY - fuel
        self.height -= self.speed


def ask_burn(lander: Lander) -> int:
    most = min(FULL_BURN, lander.fuel)
    while most > 0:
        answer = input(f"{lander.height:6.0f}{lander.speed:6.0f}{lander.fuel:5}  ? ").strip() or "0"
        if answer.isdecimal() and int(answer) <= most:
            return int(answer)
        print(f"0 TO {most}, PLEASE.")
    return 0


def fly() -> None:
    print(f"{BOLD}MOON LANDER{NORMAL}\n")
    print(f"BURN 0 TO {FULL_BURN} FUEL EACH\nSECOND. {GRAVITY} HOLDS YOUR")
    print(f"SPEED. LAND AT {SAFE_SPEED} OR LESS\n")
    print(f"{INVERSE}HEIGHT SPEED FUEL  BURN {NORMAL}")
    lander = Lander()
    while lander.height > 0:
        lander.burn(ask_burn(lander))
    if lander.speed <= SAFE_SPEED:
        print(f"\n{BOLD}A SOFT LANDING!{NORMAL}\n{lander.fuel} FUEL TO SPARE.")
    else:
        print(f"\n{BELL}YOU HIT AT {lander.speed:.0f} AND LEFT\nA FINE NEW CRATER.")


if __name__ == "__main__":
    fly()
    while input("\nAGAIN (Y/N)? ").strip().lower().startswith("y"):
        fly()
