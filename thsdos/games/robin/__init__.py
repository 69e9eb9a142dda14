"""ROBIN: a bingo caller and card printer."""
