"""Records or loads a profile, and attributes its time to layers."""
