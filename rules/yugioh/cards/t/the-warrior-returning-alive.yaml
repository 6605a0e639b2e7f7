name: The Warrior Returning Alive
effects:
  - {target: {from: graveyard, race: Warrior}, do: {to-hand: target}}
