"""Recognizing files, and writing them safely."""
