"""Plays evenings at served tables over a faulty network, kills the hosts, and checks what every guest saw.

People come, go and change devices all the while. The tables begin with the decks in turn, each with random
house rules. The seed fixes the tables, their first deals and the odds of each fault. Timing and later deals
vary.
"""

import sys
import time
from argparse import ArgumentParser

from game.deck import DECKS
from game.rules import OPTIONS
from tools.stress.network.party import HAPPENINGS
from tools.stress.network.tables import stress


def main() -> int:
    parser = ArgumentParser("python -m tools.stress.network", description=__doc__)
    parser.add_argument("matches", nargs="?", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=8, help="tables at once")
    options = parser.parse_args()
    started = time.monotonic()
    counts = stress(options.matches, options.seed, options.jobs)
    print(
        f"In {time.monotonic() - started:.0f} s, {counts['tables']} tables held and"
        f" {counts['failures']} failed."
        f" {counts['matches']} matches were played out, {counts['ended early']} ended early and"
        f" {counts['deserted']} were deserted, with {counts['moves']:,} moves, {counts['cuts']:,} cuts,"
        f" {counts['repeats']:,} repeated requests and {counts['kills']} kills"
        f" ({counts['new_ports']} came back on another port). {counts['states']:,} states agreed with the"
        f" records. Credit agreed at all {counts['credited tables']} tables where no kill hid who had moved."
    )
    print("People:", ", ".join(f"{counts[each]} {each}" for each in (*HAPPENINGS, "changes of rules")))
    print("Matches by deck:", ", ".join(f"{deck} {counts[deck]}" for deck in DECKS))
    print("Matches by option changed:", ", ".join(f"{option} {counts[option]}" for option in OPTIONS))
    return 1 if counts["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
