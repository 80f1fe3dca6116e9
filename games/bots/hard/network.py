"""Hard's neural network, which scores every move.

The six faces share one small block, which also gets inputs about the whole table.
"""

from typing import NamedTuple

import numpy as np

from games.bots.policy import NEGLIGIBLE

from .rounds import FACES, Array, of_face
from .sight import Sight

Weights = dict[str, Array]


class Layers(NamedTuple):
    first: Array
    pooled: Array
    context: Array
    second: Array
    bids: Array
    calls: Array


def narrowed(weights: Weights) -> Weights:
    """The weights as they are stored, at half the size."""
    return {name: values.astype(np.float16) for name, values in weights.items()}


def widened(stored: Weights) -> Weights:
    return {name: values.astype(np.float32) for name, values in stored.items()}


def run(weights: Weights, sight: Sight) -> Layers:
    first = _by_face(sight.faces, weights["faces"])
    first += (sight.table @ weights["table"] + weights["first_bias"])[:, None]
    np.maximum(first, 0, out=first)
    pooled = np.concatenate([sum_faces(first) / len(FACES), of_face(first, sight.standing)], axis=1)
    context = np.maximum(pooled @ weights["context"] + weights["context_bias"], 0)
    second = _by_face(first, weights["second"])
    second += (context @ weights["from_context"] + weights["second_bias"])[:, None]
    np.maximum(second, 0, out=second)
    bids, calls = _by_face(second, weights["bids"]), context @ weights["calls"]
    return Layers(first, pooled, context, second, bids, calls)


def scores(layers: Layers, legal: Array) -> Array:
    found = np.concatenate([layers.bids.reshape(len(legal), -1), layers.calls], axis=1)
    return np.where(legal, found, np.float32(-np.inf))


def chances(layers: Layers, legal: Array) -> Array:
    scored = scores(layers, legal)
    # The floor keeps denormal numbers, which are slow, out of training.
    shares = np.exp(np.maximum(scored - scored.max(axis=1, keepdims=True), -25)) * legal
    found: Array = shares / shares.sum(axis=1, keepdims=True)
    return found


def play(weights: Weights, sight: Sight) -> Array:
    """The probability of each move in a real game, where negligible moves are dropped."""
    shares = chances(run(weights, sight), sight.legal)
    shares *= shares >= NEGLIGIBLE * shares.max(axis=1, keepdims=True)
    found: Array = shares / shares.sum(axis=1, keepdims=True)
    return found


def sum_faces(values: Array) -> Array:
    total: Array = np.einsum("rfu->ru", values)
    return total


def _by_face(values: Array, matrix: Array) -> Array:
    """Apply a matrix to every face. The input is flattened, or numpy would multiply row by row."""
    product: Array = values.reshape(-1, len(matrix)) @ matrix
    return product.reshape(len(values), len(FACES), -1)
