"""The walker, windows, chains, triggers, legality and the primitives."""
