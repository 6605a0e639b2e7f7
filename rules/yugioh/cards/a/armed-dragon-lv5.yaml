name: Armed Dragon LV5
effects:
  - name: destroy
    cost: {send: {from: hand, kind: monster}}
    target: {side: opponent, kind: monster, atk: {max: {atk: paid}}}
    do: {destroy: {of: target, side: opponent, atk: {max: {atk: paid}}}}
  - {use: level-up-by-battle, into: Armed Dragon LV7}
