"""The road from a request to an action, and from what happened to the views."""
