name: Sheep Token
nicknames: [goat token]
# Scapegoat lays this on the tokens that it makes. It is here too for one that a scenario starts with.
effects: [{always: true, continuous: {cannot: tribute-summon}}]
