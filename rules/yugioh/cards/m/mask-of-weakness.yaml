name: Mask of Weakness
effects:
  - target: {of: attacker, attacking: true}
    do: {apply: {to: {of: target, face: up}, gain: {atk: -700}, until: turn}}
