name: Reinforcement of the Army
nicknames: [rota, reinforcement]
effects:
  - do: {to-hand: {from: deck, race: Warrior, level: {max: 4}}}
