"""How Poker Solitaire looks and reads."""
