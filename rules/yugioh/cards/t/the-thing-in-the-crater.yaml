name: The Thing in the Crater
effects:
  - when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    do: {special-summon: {from: hand, race: Pyro}}
