"""The A> prompt and its commands."""
