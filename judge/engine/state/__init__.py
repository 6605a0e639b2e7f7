"""The board, the log of events, modifiers and decisions: data, with no flow."""
