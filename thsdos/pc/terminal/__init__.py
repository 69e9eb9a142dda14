"""The terminal: as a whole screen for the games, and as a scrolling console for commands."""
