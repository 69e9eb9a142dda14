"""Play on the 80x25 screen: the main loop, dialogs, the status line and help."""
