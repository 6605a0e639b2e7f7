name: Gilasaurus
effects:
  - {procedure: own}
  - when: {summoned: self, how: own}
    target: {from: graveyard, side: opponent, kind: monster, chooser: opponent, count: {min: 0, max: 1}}
    do: {who: opponent, special-summon: target}
errata:
  - from: 2017-04-13
    erratum: The opponent picks the monster on resolution, and does not target it.
    revise: {2: {target: null, do: {who: opponent, special-summon: {from: graveyard, kind: monster}, optional: true}}}
