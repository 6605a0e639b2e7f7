name: Mind Control
nicknames: mind con
effects:
  - target: {side: opponent, kind: monster}
    do:
      take-control: target
      until: end-phase
      and: {apply: {to: target, cannot: [attack, tribute], until: turn, even-face-down: true}}
