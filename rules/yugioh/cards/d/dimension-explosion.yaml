name: Dimension Explosion
effects:
  - if: [{room: monsters}, {compare: {free-slots: monsters, player: opponent}, min: 1}]
    cost: {to-deck: {side: you, kind: monster, face: up, subtype: fusion}}
    targets:
      yours: {from: banished, kind: monster, summonable: true, count: {min: 1, max: 2}}
      theirs: {from: banished, side: opponent, kind: monster, summonable: true, count: {min: 1, max: 2}, chooser: opponent}
    do: [{special-summon: yours}, {who: opponent, special-summon: theirs}]
