"""How ROBIN looks and reads."""
