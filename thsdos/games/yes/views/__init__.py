"""How YES looks and reads."""
