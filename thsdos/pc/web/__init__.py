"""Other people's browsers. Only `address` may be imported without the extra `share`."""
