name: Reptilianne Gardna
effects:
  - when: {sent-to-graveyard: self, how: destroyed, from: field, player: you}
    from: graveyard
    do: {to-hand: {from: deck, kind: monster, archetype: Reptilianne}}
