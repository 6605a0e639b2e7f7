name: Sheep Token
nicknames: [goat token]
effects: [{always: true, continuous: {cannot: tribute-summon}}]
