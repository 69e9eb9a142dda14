"""Guests in a browser, which is one more terminal. Only `flags` and `actions` are always loaded."""
