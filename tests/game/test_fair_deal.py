"""The deal favors no card and no seat."""

from collections import Counter

import pytest

from game.deck import CLASSIC
from game.match import Match
from game.rules import Rules

DEALS, SEATS = 4000, 4


@pytest.fixture(scope="module")
def rounds():
    return [Match(Rules(), SEATS, seed).round for seed in range(DEALS)]


def deviations(observed, expected):
    """How many standard deviations the chi-squared statistic lies from its mean."""
    statistic = sum((observed[cell] - share) ** 2 / share for cell, share in expected.items())
    freedom = len(expected) - 1
    return (statistic - freedom) / (2 * freedom) ** 0.5


def cards_by_place(hands_of_deals):
    observed = Counter(
        (seat, place, card)
        for hands in hands_of_deals
        for seat, hand in enumerate(hands)
        for place, card in enumerate(hand)
    )
    places = [(seat, place) for seat in range(SEATS) for place in range(7)]
    return observed, {
        (*at, card): DEALS * CLASSIC.cards.count(card) / CLASSIC.size
        for at in places
        for card in CLASSIC.faces
    }


def dealt(round):
    return next(event.hands for event in round.log if hasattr(event, "dealer"))


def test_every_card_is_as_likely_in_every_place_of_every_hand(rounds):
    assert abs(deviations(*cards_by_place(map(dealt, rounds)))) < 4


def test_the_measure_notices_one_planted_wild_in_ten_deals(rounds):
    deals = [[list(hand) for hand in dealt(round)] for round in rounds]
    for hands in deals[::10]:
        hands[1][0] = CLASSIC.faces[-1]
    assert deviations(*cards_by_place(deals)) > 4


def test_every_seat_is_as_likely_to_deal(rounds):
    assert deviations(Counter(r.dealer for r in rounds), dict.fromkeys(range(SEATS), DEALS / SEATS)) < 4
