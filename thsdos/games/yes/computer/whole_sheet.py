"""The value of several games played together, as learned by self-play.

Below the top six it does not matter which game a space is in, so a sheet comes down to how many
spaces of each type are open and how each game stands for its bonus.
"""

from functools import cache
from math import comb

import numpy as np

from thsdos.engine.network import Array, Floats, Network, load_networks
from thsdos.games.yes import rules
from thsdos.games.yes.computer.one_game import summary, top_after
from thsdos.games.yes.computer.turn import SheetSeen
from thsdos.games.yes.rules import BONUS, BONUS_FROM, GAMES, TOP, Type
from thsdos.pc.folders import DATA

NETWORK = DATA / "yes-whole-sheet.npz"
UNIT = 20  # the points that the network's output of 1 stands for
PAR = np.array(rules.PAR)
TOP_TYPES = 0b111111
TOP_POINT_TOTALS = np.arange(BONUS_FROM + 1)


def _flags(types: Array) -> Array:
    """By (..., type): 1 where its bit is set in `types`."""
    return np.asarray((types[..., None] >> np.arange(len(Type))) & 1)


def _without(types: Array, kind: int | Array) -> Array:
    return np.asarray(types & ~(1 << kind))


def _bonus_chances(luck: float) -> Array:
    """By (open top types, top total): the chance of 63 if each die comes right with `luck`."""
    chances = np.zeros((TOP_TYPES + 1, BONUS_FROM + 1))
    chances[0, BONUS_FROM] = 1
    for types in range(1, TOP_TYPES + 1):
        face = types.bit_length()  # the highest that is open
        lower_faces = types - (1 << (face - 1))
        for n in range(6):
            after = np.minimum(TOP_POINT_TOTALS + face * n, BONUS_FROM)
            chance = comb(5, n) * luck**n * (1 - luck) ** (5 - n)
            chances[types] += chance * chances[lower_faces, after]
    return chances


def _bonus_features() -> Floats:
    """By (open top types, top total): how a game stands for its bonus. The first is its chance."""
    types, top = np.arange(TOP_TYPES + 1)[:, None], TOP_POINT_TOTALS
    chances = [_bonus_chances(luck) for luck in (0.62, 0.4, 0.5, 0.75)]
    alive = (top < BONUS_FROM) & (chances[0] > 0)
    is_open = [_flags(types)[..., kind] for kind in TOP]
    slack = top + sum(3 * (kind + 1) * is_open[kind] for kind in TOP) - BONUS_FROM
    features = [*chances, *is_open]
    features += [slack >= least for least in (-12, -8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 6, 9)]
    features += [chances[0] * (sum(is_open) == n) for n in range(1, 7)]
    for kind in TOP:
        for n in range(5):
            after = np.minimum(top + (kind + 1) * n, BONUS_FROM)
            features.append(is_open[kind] * chances[0][_without(types, kind), after])
    return np.stack([feature * alive for feature in features], axis=-1).astype(np.float32)


BONUS_FEATURES = _bonus_features()
INPUTS = len(Type) * GAMES + 3 + BONUS_FEATURES.shape[-1]


def condensed(open_types: Array, top: Array) -> tuple[Array, Floats]:
    """For each sheet: the open spaces of each type, and its games' bonus features added up."""
    spaces = _flags(open_types).sum(1)
    return spaces, BONUS_FEATURES[open_types & TOP_TYPES, top].sum(1)


def network_inputs(spaces: Array, bonuses: Floats) -> Floats:
    at_least = (spaces[..., None] > np.arange(GAMES)).reshape(len(spaces), -1)
    turns = spaces.sum(1, keepdims=True)
    stage = [turns / 40, np.sqrt(turns) / 5, 2 / (turns + 1)]
    return np.hstack([at_least, *stage, bonuses / 2], dtype=np.float32)


def rough_value(spaces: Array, bonuses: Floats) -> Array:
    """A first guess, which the network corrects."""
    return np.asarray(spaces @ PAR + BONUS * bonuses[:, 0])


def value(network: Network, spaces: Array, bonuses: Floats) -> Array:
    learned = UNIT * network(network_inputs(spaces, bonuses))
    return np.asarray(rough_value(spaces, bonuses) + learned * spaces.any(1))


def future(network: Network, open_types: Array, top: Array) -> Array:
    """By (sheet, game, type, dice showing): the points still to come after writing there."""
    spaces, bonuses = condensed(open_types, top)
    after, bonus = top_after(top)
    wanted = np.repeat(_flags(open_types)[..., None], 6, -1) > 0
    # A lower space is judged once: in the first game that has it open, with no dice showing.
    lower = wanted[:, :, len(TOP) :]
    lower &= (lower.cumsum(1) == 1) & (np.arange(6) == 0)
    sheet, game, kind, _ = np.nonzero(wanted)
    top_types = open_types[sheet, game] & TOP_TYPES
    bonuses = bonuses[sheet] - BONUS_FEATURES[top_types, top[sheet, game]]
    bonuses += BONUS_FEATURES[_without(top_types, kind), after[wanted]]
    spaces = spaces[sheet] - (kind[:, None] == np.arange(len(Type)))
    result = np.full(wanted.shape, -np.inf)
    result[wanted] = value(network, spaces, bonuses) + bonus[wanted]
    return result


@cache
def trained_network() -> Network:
    return load_networks(NETWORK)["sheet"]


def _summaries(sheet: SheetSeen) -> Array:
    """The open types and the top totals, each by (sheet, game), for this one sheet."""
    return np.array([[summary(column) for column in sheet]]).transpose(2, 0, 1)


def to_come(sheet: SheetSeen) -> float:
    return float(value(trained_network(), *condensed(*_summaries(sheet)))[0])


def outlook(sheet: SheetSeen) -> Array:
    """By (game, type, dice showing): the change in the value of the whole sheet."""
    open_types, top = _summaries(sheet)
    after = future(trained_network(), open_types, top)[0]
    # A lower space was judged in one game, and is worth the same wherever it is open.
    lower = slice(len(TOP), None)
    is_open = _flags(open_types[0])[:, lower, None]
    after[:, lower] = np.where(is_open, after[:, lower].max(0), -np.inf)
    return np.asarray(after - to_come(sheet))
