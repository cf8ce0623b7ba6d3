"""The pages that lie over a game: the list of games, the set-up, the records and the help."""
