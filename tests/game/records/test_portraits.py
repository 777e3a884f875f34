"""Every seat at a table has a portrait of its own."""

import json

import pytest

from game.records.record import Player, Record, dumps, loads, portraits_of

BOT = Player(bot="easy")


@pytest.mark.parametrize(
    ("players", "portraits"),
    [
        ((Player(), BOT, BOT), "puppy mina bruno"),
        ((Player(), Player(), BOT), "sprout mina bruno"),
        ((Player(portrait="mina"), BOT, BOT), "mina sprout bruno"),
        ((Player(bot="easy", portrait="kian"), Player(portrait="kian")), "sprout kian"),
        (
            (Player(portrait="noor"), Player(portrait="noor"), Player(bot="easy", portrait="mina")),
            "noor sprout mina",
        ),
    ],
)
def test_a_choice_is_kept_and_people_come_first(players, portraits):
    assert portraits_of(players) == tuple(portraits.split())


@pytest.mark.parametrize("player", [Player(portrait="pim"), Player(profile="name:ada")])
def test_a_portrait_or_a_profile_needs_format_2(player):
    data = dumps(Record(players=(player, BOT)))
    assert json.loads(data)["format"] == 2
    assert loads(data).players == (player, BOT)
