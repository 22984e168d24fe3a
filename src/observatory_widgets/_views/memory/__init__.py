"""The view of a memory plan."""
