"""Walks the timing graph of a ruleset. Deterministic, with no I/O: whatever a player decides, it yields."""
