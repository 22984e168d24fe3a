"""Lines up several runs, and finds what got worse than in the first."""
