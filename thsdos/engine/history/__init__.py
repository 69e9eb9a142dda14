"""Every finished game, whichever folder it was played in."""
