"""Cards on phones, and a board for the room. Only `actions` is loaded before they are wanted."""
