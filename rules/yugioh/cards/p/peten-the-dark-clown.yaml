name: Peten the Dark Clown
nicknames: peten
effects:
  - when: {sent-to-graveyard: self}
    from: graveyard
    optional: true
    cost: {banish: self}
    do: {special-summon: {from: [hand, deck], name: Peten the Dark Clown}}
