name: Green Baboon, Defender of the Forest
nicknames: green baboon
effects:
  - when: {destroyed: any, race: Beast, from: monsters, was: face-up, to: graveyard, player: you}
    from: [hand, graveyard]
    if: [{not: {during: damage-step}}, {is: {except: subject}}]
    optional: true
    limit: {per: chain, by-name: true}
    cost: {pay-life: 1000}
    do: {special-summon: self}
