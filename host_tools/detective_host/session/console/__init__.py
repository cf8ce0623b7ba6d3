"""A console as the host hears and presses it, live or from a script."""
