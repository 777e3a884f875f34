"""Proximal policy optimization, with a critic that may see the hidden hands."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.expert.layout import ROWS
from game.bots.expert.network import PARTS, UNITS
from tools.train_expert.play import HIDDEN_FEATURES, Batch

Array = NDArray[Any]
_CLIP, _GAE_LAMBDA, _MINIBATCH = 0.2, 0.7, 1024


def _one_hot(rows: Array, width: int) -> Array:
    inputs = np.zeros((len(rows), width), np.float32)
    np.put_along_axis(inputs, rows.astype(np.int64), 1, axis=1)
    return inputs


class _Layers:
    """A hidden layer of rectifiers and one output, whose weights are the last row. Trained by Adam."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        self.weights = rng.normal(0, 0.05, (inputs + 1, UNITS)).astype(np.float32)
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0

    def forward(self, inputs: Array) -> tuple[Array, Array]:
        hidden = np.maximum(inputs @ self.weights[:-1], 0)
        return hidden @ self.weights[-1], hidden

    def ascend(self, inputs: Array, hidden: Array, slopes: Array, rate: float) -> None:
        """Take one step of gradient ascent. `slopes` is the objective's derivative by each output."""
        slopes = slopes.astype(np.float32)
        gradient = np.vstack(
            [inputs.T @ ((hidden > 0) * np.outer(slopes, self.weights[-1])), slopes @ hidden]
        )
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.002 * (gradient**2 - self._square)
        spread = np.sqrt(self._square / (1 - 0.998**self._steps)) + 1e-3
        self.weights += rate * self._mean / spread


class Learner:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self.policy = _Layers(ROWS, self._rng)
        self.critic = _Layers(ROWS + HIDDEN_FEATURES, self._rng)

    def weights(self) -> bytes:
        return np.clip(np.round(self.policy.weights * PARTS), -32767, 32767).astype("<i2").tobytes()

    def load(self, weights: bytes) -> None:
        self.policy.weights[:] = np.frombuffer(weights, "<i2").reshape(-1, UNITS) / PARTS

    def learn(self, batch: Batch, rate: float, entropy_bonus: float, passes: int) -> None:
        starts = np.cumsum(batch.widths) - batch.widths
        # The critic judges a position by the last move weighed in it, mostly the one that keeps the hand.
        critic_rows = np.hstack(
            [batch.situations, batch.move_features[starts + batch.widths - 1], batch.hidden_features + ROWS]
        )
        positions = _one_hot(critic_rows, ROWS + HIDDEN_FEATURES)
        values = self.critic.forward(positions)[0]
        advantages = self._advantages(batch, values)
        targets = values + advantages
        advantages = (advantages - advantages.mean()) / advantages.std()
        moves = _one_hot(np.hstack([np.repeat(batch.situations, batch.widths, 0), batch.move_features]), ROWS)
        before = _softmax(self.policy.forward(moves)[0], batch.widths)[starts + batch.chosen]

        order = np.concatenate([self._rng.permutation(len(starts)) for _ in range(passes)])
        for part in np.array_split(order, max(1, len(order) // _MINIBATCH)):
            guesses, hidden = self.critic.forward(positions[part])
            self.critic.ascend(positions[part], hidden, targets[part] - guesses, rate / 2)

            widths = batch.widths[part]
            firsts = np.cumsum(widths) - widths
            inputs = moves[np.arange(widths.sum()) + np.repeat(starts[part] - firsts, widths)]
            scores, hidden = self.policy.forward(inputs)
            chances, picked = _softmax(scores, widths), firsts + batch.chosen[part]
            ratio = chances[picked] / (before[part] + 1e-9)
            free = np.where(advantages[part] > 0, ratio < 1 + _CLIP, ratio > 1 - _CLIP)
            pull = advantages[part] * np.minimum(ratio, 3) * free
            slopes = -chances * np.repeat(pull, widths)
            slopes[picked] += pull
            surprise = -np.log(chances + 1e-9)
            entropy = np.repeat(np.add.reduceat(chances * surprise, firsts), widths)
            self.policy.ascend(inputs, hidden, slopes + entropy_bonus * chances * (surprise - entropy), rate)

    @staticmethod
    def _advantages(batch: Batch, values: Array) -> Array:
        errors = batch.rewards + np.where(batch.last, 0, np.roll(values, -1)) - values
        advantages, carried = [], 0.0
        for error, last in zip(errors[::-1].tolist(), batch.last[::-1].tolist(), strict=True):
            carried = error + (0 if last else _GAE_LAMBDA * carried)
            advantages.append(carried)
        return np.array(advantages[::-1], np.float32)


def _softmax(scores: Array, widths: Array) -> Array:
    """A softmax over each decision's scores. `widths` says how many scores each decision has."""
    firsts = np.cumsum(widths) - widths
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), widths))
    chances: Array = odds / np.repeat(np.add.reduceat(odds, firsts), widths)
    return chances
