name: Batteryman C
effects:
  - if: {none: {side: you, kind: monster, name: Batteryman C, position: defense}}
    continuous: {to: &machines {side: you, kind: monster, race: Machine}, gain: {atk: 500}}
  - if: {none: {side: you, kind: monster, name: Batteryman C, position: attack}}
    continuous: {to: *machines, gain: {def: 500}}
errata:
  - from: unknown
    erratum: Each copy gives its 500 once for every copy.
    revise:
      1: {continuous: {to: *machines, gain: {atk: &each {count: {side: you, kind: monster, name: Batteryman C}, times: 500}}}}
      2: {continuous: {to: *machines, gain: {def: *each}}}
