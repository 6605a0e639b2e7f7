name: Call of the Mummy
effects:
  - from: spells
    limit: turn
    if: &alone {none: {side: you, kind: monster}}
    do: {special-summon: {from: hand, race: Zombie}, if: *alone, required: true}
