name: Light Barrier
effects:
  - name: toss
    when: {standby-phase: you}
    from: field
    do: {toss: 1, else: {apply: {note: dimmed, until: {end-of: draw-phase, turn: you, next: true}}}}
  - if: &lit {is: {not: {noted: dimmed}}}
    continuous: {to: {side: you, kind: monster, archetype: Arcana Force}, picks-tosses: true}
  - name: gain
    when: {destroys-by-battle: {archetype: Arcana Force}, player: you}
    from: field
    if: *lit
    do: {gain-life: {atk: victim, value: printed}}
  - automatic: true
    when: {resolved: {kind: monster, archetype: Arcana Force, yours: true}, by-card: {could: toss}}
    if: *lit
    note: A result that was picked is no coin toss for the cards that work on one.
    do: {apply: {to: subject, immune: {against: targeting, by-card: {card: {name: [Arcana Call, Reversal of Fate]}}}}}
