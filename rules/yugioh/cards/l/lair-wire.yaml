name: Lair Wire
effects:
  - cost: {banish: {from: graveyard, race: Insect}}
    target: {side: opponent, kind: monster}
    do: {destroy: target}
