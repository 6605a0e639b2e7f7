"""The effect language. A card is parsed once, into the typed tree of `tree`; nothing else reads its YAML."""
