name: Alien Hypno
gemini: true
effects:
  - if: &awake {is: {gemini-status: true}}
    target: {side: opponent, kind: monster, counters: A}
    do: {apply: {to: {of: target, counters: A}, note: hypnotized, until: {no-longer: {is: {face: up}}}}, if: {is: {face: up}}}
  - {if: *awake, continuous: {to: &held {kind: monster, noted-here: hypnotized}, control: you}}
  - {automatic: true, when: {end-phase: you}, if: *awake, do: {remove-counter: A, on: {<<: *held, count: all}}}
  - automatic: true
    if: [*awake, {exists: &spent {<<: *held, not: {counters: A}}}]
    do: {destroy: {<<: *spent, count: all}}
