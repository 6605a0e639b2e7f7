name: Miracle Restoring
effects:
  - cost: {remove-counter: spell, count: 2, among: {side: you}}
    target: {from: graveyard, name: [Dark Magician, Buster Blader]}
    do: {special-summon: target}
