"""What is kept: a log for each game, and the records that are read from them."""
