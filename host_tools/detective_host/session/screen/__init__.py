"""What a front end is given: the phases, the blocks of a screen, and the keys."""
