name: Sheep Token
effects: [{always: true, continuous: {cannot: tribute-summon}}]
