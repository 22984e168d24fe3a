"""The view of several stages side by side."""
