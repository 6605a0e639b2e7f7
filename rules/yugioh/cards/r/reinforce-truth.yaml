name: Reinforce Truth
effects:
  - cost: {forgo: battle}
    do: {special-summon: {from: deck, race: Warrior, level: {max: 2}}}
