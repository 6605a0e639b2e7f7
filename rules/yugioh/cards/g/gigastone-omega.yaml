name: Gigastone Omega
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: EARTH, count: 2}}}
  - when: {sent-to-graveyard: self, from: field, was: face-up, cause: effect, player: you}
    from: graveyard
    do: {destroy: {side: opponent, kind: [spell, trap], count: all}}
