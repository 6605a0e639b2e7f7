name: Telekinetic Power Well
effects:
  - target: {from: graveyard, race: Psychic, level: {max: 2}, count: {min: 1, max: {free-slots: monsters}}}
    do: {special-summon: target, as: risen, and: {damage: {level: risen, times: 300}, player: you}}
