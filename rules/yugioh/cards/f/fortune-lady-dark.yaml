name: Fortune Lady Dark
effects:
  - continuous: {base: {atk: &size {level: self, times: 400}, def: *size}}
  - name: grow
    when: {standby-phase: you}
    if: &young {is: {level: {max: 11}}}
    do: {apply: {gain: {level: 1}}, if: *young}
  - name: revive
    when: {destroys-by-battle: {archetype: Fortune Lady, yours: true}, to: graveyard}
    if: {exists: {of: subject, from: monsters, face: up}}
    optional: true
    target: {from: graveyard, kind: monster, archetype: Fortune Lady}
    do: {special-summon: target}
