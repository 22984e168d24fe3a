"""The parts of the archive format: what is left out, how the rest is written, and reading it."""
