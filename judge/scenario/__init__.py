"""Reads a scenario, answers the decisions of the engine from its plays, and compares the ruling with `expect`."""
