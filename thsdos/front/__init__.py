"""What stands between the PC and every game: flags, help, saves and the main loop."""
