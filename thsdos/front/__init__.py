"""How people meet any game: its flags, its manual, the screen and plain lines."""
