"""Notebook widgets and the HTML pages made from them."""
