"""The computer's play at YES: its moves, hints and judgements."""
