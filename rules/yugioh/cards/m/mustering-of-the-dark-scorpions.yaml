name: Mustering of the Dark Scorpions
effects:
  - if: {exists: {side: you, name: Don Zaloog}}
    do: {special-summon: {from: hand, kind: monster, archetype: Dark Scorpion, count: {min: 1}, distinct: name}}
