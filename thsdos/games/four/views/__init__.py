"""How RUN FOUR looks and reads."""
