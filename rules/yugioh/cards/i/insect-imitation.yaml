name: Insect Imitation
effects:
  - cost: {tribute: {kind: monster}}
    do: {special-summon: {from: deck, race: Insect, level: {level: paid, value: last, plus: 1}}}
