name: Fortune Lady Fire
known-wrong:
  with: Level Limit - Area A
  says: She does not trigger here when Level Limit - Area A turns her to attack position as she is summoned, though by her ruling she does.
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
