"""The game's screens, as blocks."""
