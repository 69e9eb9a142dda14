"""The parts that screens are painted from."""
