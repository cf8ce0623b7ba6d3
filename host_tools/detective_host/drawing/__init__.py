"""Vector pictures that belong to no backend, so that the window and the paper show the same."""
