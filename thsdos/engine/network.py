"""A small neural network: the form in which the computer players keep what they learned."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.float32]


@dataclass
class Network:
    """Rectified layers that end in a plain one. The last row of each layer is its bias."""

    layers: list[Floats]

    def activations(self, inputs: Floats) -> list[Floats]:
        signals = [inputs]
        for layer in self.layers:
            signal = signals[-1] @ layer[:-1]
            signal += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(signal, 0, out=signal)
            signals.append(signal)
        return signals

    def __call__(self, inputs: Floats) -> Floats:
        """The first output, which for most networks is the only one."""
        return self.activations(inputs)[-1][:, 0]


def load_networks(path: Path) -> dict[str, Network]:
    """Read an `.npz` file whose arrays are named `NETWORK.LAYER`."""
    networks: dict[str, Network] = {}
    with np.load(path) as arrays:
        for key in sorted(arrays):
            networks.setdefault(key.split(".")[0], Network([])).layers.append(arrays[key])
    return networks
