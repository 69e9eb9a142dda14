"""The computer's play at Poker Solitaire: its moves, hints and judgements."""
