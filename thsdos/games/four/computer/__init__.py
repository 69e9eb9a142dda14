"""The computer's play at RUN FOUR: its moves, hints and judgements."""
