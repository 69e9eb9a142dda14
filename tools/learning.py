"""Gradient descent (Adam) for the computer players' networks."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from thsdos.engine.network import Floats, Network


def untrained(sizes: list[int], random: np.random.Generator, width: int = 1) -> Network:
    layers = []
    for inputs, outputs in pairwise([*sizes, width]):
        spread = (1 / inputs) ** 0.5 if outputs > 1 else 0.01
        layers.append(random.normal(0, spread, (inputs + 1, outputs)).astype(np.float32))
    return Network(layers)


def falling_rate(first: float, progress: float) -> float:
    return float(first * (0.01 + 0.99 * (1 + np.cos(np.pi * progress)) / 2))


def save_networks(path: Path, networks: dict[str, Network]) -> None:
    arrays: dict[str, Any] = {
        f"{name}.{depth}": layer
        for name, network in networks.items()
        for depth, layer in enumerate(network.layers)
    }
    np.savez_compressed(path, **arrays)


class Learner:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.means = [np.zeros_like(layer) for layer in network.layers]
        self.squares = [np.zeros_like(layer) for layer in network.layers]
        self.steps = 0

    def correct(self, activations: list[Floats], errors: Floats, rate: float) -> None:
        """Take one step against `errors`, which is by how much each output was too high."""
        self.descend(activations, errors[:, None].astype(np.float32), rate)

    def pass_back(self, activations: list[Floats], slope: Floats, rate: float) -> Floats:
        """Take one step down the error's slope at the outputs, and return that at the inputs."""
        first = self.network.layers[0][:-1].copy()
        return self.descend(activations, slope, rate) @ first.T

    def descend(self, activations: list[Floats], slope: Floats, rate: float) -> Floats:
        """The same, but return the slope at the first layer's outputs, which costs nothing."""
        self.steps += 1
        for depth in reversed(range(len(self.network.layers))):
            layer, signal = self.network.layers[depth], activations[depth]
            gradient = np.vstack([signal.T @ slope, slope.sum(0)])
            if depth:
                slope = np.dot(slope, layer[:-1].T) * (signal > 0)
            # The small constants keep idle weights clear of denormal numbers, which are slow.
            self.means[depth] += 0.1 * (gradient + 1e-12 - self.means[depth])
            self.squares[depth] += 0.002 * (gradient**2 + 1e-12 - self.squares[depth])
            spread = np.sqrt(self.squares[depth] / (1 - 0.998**self.steps))
            layer -= rate * self.means[depth] / (spread + 1e-5)
        return slope
