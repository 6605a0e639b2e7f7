"""The effect language: compiles the data of a card to closures, and checks it with file and line."""
