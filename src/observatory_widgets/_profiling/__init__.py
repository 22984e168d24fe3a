"""Profiles: running or loading one, and putting its time on layers."""
