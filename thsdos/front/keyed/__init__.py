"""For the games that are still played by keystrokes rather than by moves."""
