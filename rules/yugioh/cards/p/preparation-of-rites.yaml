name: Preparation of Rites
nicknames: prep
effects:
  - do:
      to-hand: {from: deck, kind: monster, subtype: ritual, level: {max: 7}}
      then: {to-hand: {from: graveyard, kind: spell, subtype: ritual}, optional: true}
