"""Backpropagation through the network, and Adam."""

import numpy as np
from numpy.random import Generator

from games.bots.hard.network import Layers, Weights, sum_faces
from games.bots.hard.rounds import FACES, Array
from games.bots.hard.sight import Sight

UNITS, CONTEXT = 64, 96
AVERAGED_STEPS = 500


def new_weights(sight: Sight, outputs: int, random: Generator) -> Weights:
    shapes = {
        "faces": (sight.faces.shape[2], UNITS),
        "table": (sight.table.shape[1], UNITS),
        "context": (2 * UNITS, CONTEXT),
        "second": (UNITS, UNITS),
        "from_context": (CONTEXT, UNITS),
        "bids": (UNITS, outputs),
        "calls": (CONTEXT, 2),
    }
    weights = {name: random.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
    weights["bids"] /= 10
    for name, size in {"first": UNITS, "context": CONTEXT, "second": UNITS}.items():
        weights[f"{name}_bias"] = np.zeros(size)
    return {name: values.astype(np.float32) for name, values in weights.items()}


def slopes(weights: Weights, sight: Sight, layers: Layers, bids: Array, calls: Array) -> Weights:
    """The gradient of a loss for each weight, given its gradients for the two outputs."""
    second = (_flat(bids) @ weights["bids"].T).reshape(layers.second.shape)
    second *= layers.second > 0
    second_sum = sum_faces(second)
    context = second_sum @ weights["from_context"].T + calls @ weights["calls"].T
    context *= layers.context > 0
    mean, standing = np.split(context @ weights["context"].T, 2, axis=1)
    first = (_flat(second) @ weights["second"].T).reshape(layers.first.shape)
    first += mean[:, None] / len(FACES)
    first[np.arange(len(first)), sight.standing] += standing
    first *= layers.first > 0
    first_sum = sum_faces(first)
    return {
        "faces": _flat(sight.faces).T @ _flat(first),
        "table": sight.table.T @ first_sum,
        "first_bias": first_sum.sum(axis=0),
        "context": layers.pooled.T @ context,
        "context_bias": context.sum(axis=0),
        "second": _flat(layers.first).T @ _flat(second),
        "from_context": layers.context.T @ second_sum,
        "second_bias": second_sum.sum(axis=0),
        "bids": _flat(layers.second).T @ _flat(bids),
        "calls": layers.context.T @ calls,
    }


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights, self._steps = weights, 0
        self._mean = {name: np.zeros_like(values) for name, values in weights.items()}
        self._square = {name: np.zeros_like(values) for name, values in weights.items()}

    def descend(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, slope in slopes.items():
            # The small terms stop an idle unit's averages from decaying into slow denormals.
            self._mean[name] += 0.1 * (slope + 1e-20 - self._mean[name])
            self._square[name] += 0.01 * (slope**2 + 1e-12 - self._square[name])
            self.weights[name] -= rate * self._mean[name] / np.sqrt(self._square[name])


class Average:
    """A running average of weights, which smooths out the noise of their latest steps."""

    def __init__(self, start: Weights, steps: int = AVERAGED_STEPS) -> None:
        self._steps = steps
        self.weights = {name: values.copy() for name, values in start.items()}

    def follow(self, weights: Weights) -> None:
        for name, values in weights.items():
            self.weights[name] += (values - self.weights[name]) / self._steps


def _flat(by_face: Array) -> Array:
    return by_face.reshape(-1, by_face.shape[2])
