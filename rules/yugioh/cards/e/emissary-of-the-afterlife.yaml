name: Emissary of the Afterlife
effects:
  - when: {sent-to-graveyard: self, from: field}
    from: graveyard
    do: {who: both, to-hand: {from: deck, kind: monster, subtype: normal, level: {max: 3}}}
