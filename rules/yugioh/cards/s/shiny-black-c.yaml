name: Shiny Black "C"
effects:
  - quick: true
    when: {summoned: {subtype: synchro}, how: special, player: opponent}
    from: graveyard
    if: [{compare: {count: subject}, equals: 1}, {not: {during: damage-step}}]
    cost: {banish: self}
    target: {of: subject, face: up}
    do: {destroy: {of: target, face: up}}
