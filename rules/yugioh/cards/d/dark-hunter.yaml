name: Dark Hunter
effects:
  - {if: {compare: &darks {count: {from: graveyard, attribute: DARK}}, max: 1}, continuous: {gain: {atk: -400}}}
  - {if: {compare: *darks, min: 2, max: 4}, continuous: {gain: {atk: 400}}}
  - if: {compare: *darks, min: 5}
    cost: {send: self}
    do: {destroy: {side: opponent, kind: monster, face: down, count: all}}
