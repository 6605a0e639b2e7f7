name: Jowls of Dark Demise
effects:
  - when: {flipped: self}
    target: {side: opponent, kind: monster}
    do: {take-control: target, until: end-phase, and: {apply: {to: target, direct-attack: true, until: turn}}}
