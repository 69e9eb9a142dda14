"""Poker Solitaire: 25 cards, ten hands."""
