name: Superancient Deepsea King Coelacanth
nicknames: coelacanth
effects:
  - name: summon
    limit: turn
    cost: {discard: {count: 1}}
    do: {special-summon: {from: deck, race: Fish, level: {max: 4}, count: as-many}, with: {cannot: declare-attack, negated: true}}
  - name: negate
    answers: {targets: self}
    cost: {tribute: {race: Fish, except: self}}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - from: unknown
    erratum: It negates the effect, and not the activation.
    revise: {negate: {do: {negate-effect: true, and: {destroy: answered}}}}
