name: Anteatereatingant
nicknames: anteater
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: you, kind: [spell, trap], count: 2}}}
  - name: destroy
    limit: turn
    if: [not-first-turn, {is: {free-to-attack: true}}]
    cost: {forgo: attack, with: self}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
errata:
  - from: unknown
    erratum: It may give up its attack more than once in a turn, and on the first turn.
    revise: {destroy: {limit: null, if: null}}
