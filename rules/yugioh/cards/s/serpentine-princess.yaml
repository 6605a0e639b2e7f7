name: Serpentine Princess
effects:
  - when: {returned: self, from: field, to: deck, was: face-up}
    from: deck
    do: {special-summon: {from: deck, level: {max: 3}}}
