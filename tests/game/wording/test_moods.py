"""Who gloats, who winces and who may speak."""

import pytest

from game.events import Played
from game.host.timeline import last_player
from game.records.cast import CAST, portrait_picture
from game.wording.moods import moods_at
from game.wording.occasions import Occasion, occasions, shows_habit
from tests.support.tables import prepared

BLUFF, HONEST, RIVAL = "W4 R1 G2", "W4 G1 G2", "B1 B2 B3"
CHALLENGED = ("0 play W4 G", "1 challenge")


def seen_by_all(match):
    return match.view(0).public().events


def last_moods(match):
    events = seen_by_all(match)
    return {
        seat: mood
        for index, event in enumerate(events)
        for seat, mood in moods_at(event, last_player(events[:index])).items()
    }


@pytest.mark.parametrize(
    ("match", "gloater", "wincer"),
    [
        (prepared(["RD R1 R2", RIVAL], "0 play RD"), 0, 1),
        (prepared(["RS R1 R2", RIVAL], "0 play RS"), 0, 1),
        (prepared(["RD R1 R2", "BD B1 B2"], "0 play RD", "1 play BD"), 1, 0),
        (prepared([BLUFF, RIVAL], *CHALLENGED), 1, 0),
        (prepared([HONEST, RIVAL], *CHALLENGED), 0, 1),
        (prepared(["R1 R2", RIVAL], "0 play R1", "1 catch 0"), 1, 0),
        (prepared(["R1", RIVAL], "0 play R1"), 0, None),
        (prepared(["G1 G2 G3", RIVAL], "0 draw"), None, None),
    ],
)
def test_who_gloats_and_who_winces(match, gloater, wincer):
    expected = {gloater: "gloating", wincer: "wincing"}
    assert last_moods(match) == {seat: mood for seat, mood in expected.items() if seat is not None}


@pytest.mark.parametrize(
    ("hand", "speaker"), [(BLUFF, (0, Occasion.FOUND_OUT)), (HONEST, (1, Occasion.LOST_CHALLENGE))]
)
def test_the_loser_of_a_challenge_may_speak(hand, speaker):
    events = seen_by_all(prepared([hand, RIVAL], *CHALLENGED))
    assert speaker in [found for event in events for found in occasions(event, 0)]


@pytest.mark.parametrize("hand", [BLUFF, HONEST])
def test_a_bluff_and_an_honest_card_get_the_same_face_and_remarks(hand):
    match = prepared([hand, RIVAL], "0 play W4 G", "1 accept")
    play = next(event for event in seen_by_all(match) if isinstance(event, Played))
    speakers = {name for name in CAST if shows_habit(name, play, None, match.round.rules)}
    assert speakers == {"mina", "dara", "pim", "kian"}
    assert last_moods(match) == {0: "gloating", 1: "wincing"}


def test_a_portrait_for_people_has_only_its_usual_face():
    assert portrait_picture("bee", "wincing") == portrait_picture("bee")
