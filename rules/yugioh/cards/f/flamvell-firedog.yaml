name: Flamvell Firedog
nicknames: firedog
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    do: {special-summon: {from: deck, attribute: FIRE, def: {max: 200}, not: {name: Flamvell Firedog}}}
