"""What the trainer's compiled parts share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function) -> _Function:
    """Numba turns the function into machine code when it is first called."""
    return cast(_Function, njit(function, error_model="numpy", fastmath={"reassoc", "nnan", "nsz"}))


@compiled
def add_rows(weights: Array, rows: Array, total: Array) -> None:
    """Add those rows of `weights` to `total`. Taking four at a time saves writing it back so often."""
    whole = len(rows) // 4 * 4
    for i in range(0, whole, 4):
        a, b, c, d = rows[i], rows[i + 1], rows[i + 2], rows[i + 3]
        for unit in range(len(total)):
            total[unit] += weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
    for i in range(whole, len(rows)):
        for unit in range(len(total)):
            total[unit] += weights[rows[i], unit]


@compiled
def sums(weights: Array, inputs: Array) -> Array:
    """For each input, the sum of the rows of `weights` that it lists."""
    totals = np.zeros((len(inputs), weights.shape[1]), np.float32)
    for i in range(len(inputs)):
        add_rows(weights, inputs[i], totals[i])
    return totals


@compiled
def spread(gradient: Array, inputs: Array, slopes: Array) -> None:
    """The reverse of `sums`: add each input's slopes to the rows that it lists."""
    for i in range(len(inputs)):
        for column in range(inputs.shape[1]):
            row = inputs[i, column]
            for unit in range(slopes.shape[1]):
                gradient[row, unit] += slopes[i, unit]


@compiled
def output(weights: Array, layer: Array) -> float:
    """The network's score, from the sums in its hidden layer. The last row of `weights` is the output's."""
    total = np.float32(0)
    for unit in range(len(layer)):
        total += max(layer[unit], np.float32(0)) * weights[-1, unit]
    return float(total)
