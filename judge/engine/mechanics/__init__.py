"""Combat, summons and turns: what games have in common, and a game may leave out."""
