"""RUN FOUR: four in a row, in colour or mono."""
