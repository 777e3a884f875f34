"""Lets the monkey play against bots, by each preset in turn, and fails if it sends a move by accident."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from game.rules import PRESETS
from tests.support.monkey import Monkey
from tests.support.network import Served
from tests.support.phone import Phone, chromium

_SIZES = ((390, 664), (320, 454), (375, 553))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first table's")
    parser.add_argument("--tables", type=int, default=len(PRESETS))
    parser.add_argument("--gestures", type=int, default=200, help="at each table")
    asked = parser.parse_args()
    with chromium() as browser:
        for seed in range(asked.seed, asked.seed + asked.tables):
            rules, size = list(PRESETS)[seed % len(PRESETS)], _SIZES[seed % len(_SIZES)]
            arguments = "--seed", seed, "--rules", rules, "--seats", "person,easy,normal,easy", "--speed", 4
            with (
                TemporaryDirectory() as home,
                Served(Path(home), *arguments) as table,
                Phone(browser, size) as phone,
            ):
                monkey = Monkey(phone, seed)
                phone.open(table.url).join("Ada")
                faults = monkey.play(asked.gestures)
                print(f"Seed {seed}, {rules}: {len(phone.sent)} moves sent", flush=True)
                if faults:
                    raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
