"""The view of a trace."""
