"""The rules of bingo: calls, cards, patterns, an evening's plan, and who gets each prize."""
