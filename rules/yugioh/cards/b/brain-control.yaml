name: Brain Control
nicknames: [brain, brain con]
effects:
  - cost: {pay-life: 800}
    target: {side: opponent, kind: monster, face: up}
    do: {take-control: {of: target, face: up}, until: end-phase}
errata:
  - from: 2017-03-30
    erratum: It takes only a monster that could be normal summoned or set.
    revise: {1: {target: {side: opponent, kind: monster, face: up, normal-summonable: true}}}
