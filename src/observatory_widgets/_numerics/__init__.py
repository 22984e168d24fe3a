"""Running stages side by side and measuring how they differ."""
