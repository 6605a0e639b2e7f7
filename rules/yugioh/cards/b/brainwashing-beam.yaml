name: Brainwashing Beam
effects:
  - target: {side: opponent, kind: monster, counters: A}
    if: {room: monsters}
    do: {bind: {of: target, face: up}}
  - continuous: {to: host, control: you}
  - {automatic: true, when: {end-phase: you}, from: field, if: {exists: host}, do: {remove-counter: A, on: host}}
  - {automatic: true, from: field, if: {exists: {of: host, not: {counters: A}}}, do: {destroy: self}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
