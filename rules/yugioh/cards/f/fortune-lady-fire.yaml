name: Fortune Lady Fire
note: She wrongly does not trigger when she is summoned in defense position and Level Limit - Area A turns her.
effects:
  - continuous: {base: {atk: &size {level: self, times: 200}, def: *size}}
  - name: grow
    when: {standby-phase: you}
    if: &young {is: {level: {max: 11}}}
    do: {apply: {gain: {level: 1}}, if: *young}
  - name: destroy
    when: {summoned: self, how: special, by-card: {card: {archetype: Fortune Lady}}}
    if: {is: {position: attack}}
    target: {side: opponent, kind: monster, face: up}
    do: {destroy: {of: target, face: up}, as: lost, and: {damage: {atk: lost, value: last}}}
