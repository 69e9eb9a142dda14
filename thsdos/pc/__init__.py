"""The PC: screen, keyboard, terminal, speaker, printer, disk and chance."""
