name: Light Barrier
effects:
  - name: toss
    when: {standby-phase: you}
    from: spells
    do: {toss: 1, and: {apply: {note: {dimmed: 0}, until: turn}}, else: {apply: {note: dimmed, until: {end-of: standby-phase, turn: you, next: true}}}}
  - if: &lit {is: {not: {noted: dimmed}}}
    continuous: {to: {side: you, kind: monster, archetype: Arcana Force}, picks-tosses: true}
  - name: gain
    when: {destroys-by-battle: {archetype: Arcana Force}, player: you}
    from: spells
    if: *lit
    do: {gain-life: {atk: victim, value: printed}}
