"""Saves a run as one JSON file, and reads it back."""
