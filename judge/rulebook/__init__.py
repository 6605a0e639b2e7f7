"""Reads rule files, applies `extends`, and builds the timing graph. It knows no game."""
