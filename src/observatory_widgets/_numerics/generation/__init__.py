"""Feeds token ids to a language model, and has its stages generate text."""
