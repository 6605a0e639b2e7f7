name: Morale Boost
effects:
  - {name: gain, when: equipped, from: spells, do: {gain-life: 1000, player: that-player}}
  - name: damage
    when: [{leaves-field: any, was: equipped}, {summoned: {subtype: union}, from: spells}]
    from: spells
    do: {damage: 1000, player: that-player}
