"""The files that a host writes: an evening's programme, and patterns."""
