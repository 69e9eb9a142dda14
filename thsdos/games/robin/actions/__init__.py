"""All that the host of ROBIN can ask for. `table` gathers the rest."""
