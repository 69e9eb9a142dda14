"""Cards and books on paper, and the other jobs that need no screen."""
