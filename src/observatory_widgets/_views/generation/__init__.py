"""Shows the text that several stages generate."""
