"""From the tree of a card, and from the timing graph, to the closures and tables that the engine runs."""
