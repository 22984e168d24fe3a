"""The view of a DataFrame whose rows are nodes."""
