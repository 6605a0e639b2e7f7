name: Hidden Spellbook
effects:
  - {turn: you, target: {from: graveyard, kind: spell, count: 2}, do: {to-deck: target}}
