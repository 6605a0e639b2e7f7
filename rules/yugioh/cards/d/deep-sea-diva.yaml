name: Deep Sea Diva
nicknames: diva
effects:
  - when: {summoned: self, how: normal}
    optional: true
    do: {special-summon: {from: deck, race: Sea Serpent, level: {max: 3}}}
