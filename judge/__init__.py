"""A rulings knowledge base and judge tool for card duels."""

__version__ = "0.1.0"
