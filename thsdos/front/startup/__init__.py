"""From a command line to a match: flags, saved games, the daily game and who plays."""
