"""What a judge asks of the engine: when, what now, what next, and in plain words."""
