name: Valhalla, Hall of the Fallen
nicknames: valhalla
effects:
  - from: spells
    limit: turn
    if: &alone {none: {side: you, kind: monster}}
    do: {special-summon: {from: hand, race: Fairy}, if: *alone, required: true}
