name: Insect Imitation
effects:
  - cost: {tribute: {kind: monster}}
    do: {special-summon: {from: deck, race: Insect, level: {level: paid, value: last, plus: 1}}}
errata:
  - until: 2009-07-23
    erratum: It summons in face-up attack or face-down defense position.
    revise: {1: {do: {special-summon: {from: deck, race: Insect, level: {level: paid, value: last, plus: 1}}, position: [attack, set]}}}
