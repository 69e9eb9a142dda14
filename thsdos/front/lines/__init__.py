"""Play in typed commands and short sentences, with no escape sequences or drawings."""
