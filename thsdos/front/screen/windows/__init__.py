"""The windows that the games share."""
