"""What a game is, whichever way it is shown: its moves, its saves and its history."""
