name: Energy Drain
effects:
  - if: {exists: &held {from: hand, side: opponent}}
    target: {side: you, kind: monster, face: up}
    do: {apply: {to: target, gain: {atk: &drain {count: *held, times: 200}, def: *drain}, until: turn}}
