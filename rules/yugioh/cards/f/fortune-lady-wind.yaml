name: Fortune Lady Wind
effects:
  - continuous: {base: {atk: &size {level: self, times: 300}, def: *size}}
  - name: grow
    when: {standby-phase: you}
    if: &young {is: {level: {max: 11}}}
    do: {apply: {gain: {level: 1}}, if: *young}
  - name: destroy
    when: {summoned: self, how: normal}
    optional: true
    do: {destroy: {side: opponent, kind: [spell, trap], count: {count: {side: you, kind: monster, archetype: Fortune Lady}}}}
