name: Fortune Lady Water
effects:
  - continuous: {base: {atk: &size {level: self, times: 300}, def: *size}}
  - name: grow
    when: {standby-phase: you}
    if: &young {is: {level: {max: 11}}}
    do: {apply: {gain: {level: 1}}, if: *young}
  - name: draw
    when: {summoned: self, how: special}
    if: {exists: {side: you, kind: monster, archetype: Fortune Lady, not: {name: Fortune Lady Water}}}
    do: {draw: 2}
