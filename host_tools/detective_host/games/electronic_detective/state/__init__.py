"""What a game's log adds up to."""
