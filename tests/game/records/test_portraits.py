"""A seat keeps the portrait that it names, and any other gets one of its own."""

import pytest

from game.records.record import Player, portraits_of

BOT = Player(bot="easy")


@pytest.mark.parametrize(
    ("players", "portraits"),
    [
        ((Player(), BOT, BOT), "puppy mina bruno"),
        ((Player(), Player(), BOT), "sprout mina bruno"),
        ((Player(portrait="mina"), BOT, BOT), "mina sprout bruno"),
        ((Player(bot="easy", portrait="kian"), Player(portrait="kian")), "kian kian"),
        (
            (Player(portrait="noor"), Player(portrait="noor"), Player(bot="easy", portrait="mina")),
            "noor noor mina",
        ),
    ],
)
def test_a_choice_is_kept(players, portraits):
    assert portraits_of(players) == tuple(portraits.split())
