name: Amazoness Blowpiper
effects:
  - when: {standby-phase: you}
    target: {side: opponent, kind: monster, face: up}
    do: {apply: {to: target, gain: {atk: -500}, until: turn}}
