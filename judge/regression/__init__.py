"""What a rule change overturns, and how well the scenarios pin the rules down."""
