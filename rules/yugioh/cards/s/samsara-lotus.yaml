name: Samsara Lotus
effects:
  - name: return
    when: {end-phase: you}
    from: graveyard
    if: &clear {none: {side: you, from: spells}}
    optional: true
    do: {special-summon: self, position: attack, if: *clear, required: true}
  - {name: damage, when: {standby-phase: you}, do: {damage: 1000, player: you, if: {is: {face: up}}}}
