name: Battle Tuned
effects:
  - counts-as: spell-stats
    targets: {tuner: &tuner {from: graveyard, subtype: tuner}, fighter: &fighter {side: you, kind: monster, face: up}}
    do: {banish: tuner, as: gone, and: {apply: {to: {of: fighter, face: up}, gain: {atk: {atk: gone, value: printed}}}}}
errata:
  - from: unknown
    erratum: Banishing the tuner is a cost.
    effects:
      - cost: {banish: *tuner}
        target: *fighter
        do: {apply: {to: {of: target, face: up}, gain: {atk: {atk: paid, value: printed}}}}
