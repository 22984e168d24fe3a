"""The treemap of a file's bytes."""
