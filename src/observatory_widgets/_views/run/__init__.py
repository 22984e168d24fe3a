"""The view of a whole run, and the page that holds it."""
