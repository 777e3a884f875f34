"""Rounds of several people under random options: no frame shows a card to somebody who may not know it."""

from collections import Counter
from random import Random

import pygame
import pytest

from game import events as ev
from game.deck import CLASSIC
from game.records.lineup import Lineup
from game.records.record import Player
from game.view import ONLOOKER
from game.wording.names import card_name
from scenes.screens.results.round_result import RoundResult
from scenes.table.dialogs.hand_over import HandOver
from scenes.table.scene import Table
from scenes.ui.translation import language
from tests.support.lineups import random_lineup


def known_to(round, seat):
    known = set()
    for event in round.witnessed(seat):
        known.update(card for held in getattr(event, "hands", ()) for card in held)
        known.update(getattr(event, "cards", ()), getattr(event, "hand", ()))
        if isinstance(event, ev.Played | ev.Turned):
            known.add(event.card)
    return known


class Onlooker:
    """It follows who is at the screen by the hand-overs alone, without asking the table."""

    def __init__(self, game):
        self.game = game
        self.seat = ONLOOKER
        self.scene = None
        self.before = None
        self.checks = Counter()

    def __call__(self):
        game, canvas = self.game, self.game.app.canvas
        round = game.round
        if isinstance(game.scene, HandOver):
            self.seat = ONLOOKER
            assert not canvas.faces
            if self.scene is not game.scene:
                self.check_fade(round)
        elif isinstance(self.scene, HandOver):
            self.seat = self.scene.seat
        self.scene = game.scene
        known = known_to(round, ONLOOKER if game.table.rings() else self.seat)
        assert set(canvas.faces) | set(game.table.stage.shown.hand) <= known
        # "Wild" is also a word of the prompts.
        secrets = [card_name(language(), card) for card in CLASSIC.faces if card.color and card not in known]
        assert not [name for name in secrets if name in game.text]
        self.before = game.screenshot(), set(canvas.faces)

    def check_fade(self, round):
        """The picture that fades out is, pixel for pixel, a frame that had only public cards."""
        picture, faces = self.before
        fading = self.game.app.scenes._leaving
        assert pygame.image.tobytes(fading, "RGB") == pygame.image.tobytes(picture, "RGB")
        assert faces <= known_to(round, ONLOOKER)
        self.checks["fade"] += 1


@pytest.mark.parametrize("seed", range(6))
def test_no_frame_shows_one_person_s_cards_to_the_next(game, real_bots, seed):
    rng = Random(seed)
    people = 2 + seed % 3
    players = [Player()] * people + [Player(bot="normal")] * (seed % 2)
    rng.shuffle(players)
    game.frame = 0.2
    lineup = Lineup(tuple(players), random_lineup(rng, len(players)).rules)
    game.context.change_settings(lineup=lineup, speed=3, catch_window=2)
    game.relaunch(seed)
    game.press("play")
    game.after_frame = onlooker = Onlooker(game)
    for _ in range(40):
        game.settle()
        if isinstance(game.scene, RoundResult):
            break
        if isinstance(game.scene, Table) and rng.random() < 0.25:
            game.key(rng.choice(["L", "ESCAPE"]))
            game.settle()
            game.key("ESCAPE")
        elif game.scene.widget("challenge"):
            game.press("challenge")
        else:
            game.take_turn()
    assert onlooker.checks["fade"] > 1
