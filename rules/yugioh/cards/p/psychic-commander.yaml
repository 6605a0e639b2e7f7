name: Psychic Commander
remembers:
  too-late: is past the start of damage calculation
effects:
  - quick: true
    during: damage-step
    limit: damage-step
    if: [{exists: {of: your-battler, race: Psychic}}, {is: {not: {noted: too-late}}}]
    cost: [{declare: {min: 100, max: {life: you, at-most: 500}}, step: 100, as: price}, {pay-life: price}]
    target: {of: their-battler, face: up}
    do: {apply: {to: target, gain: {atk: &loss {number: price, times: -1}, def: *loss}, until: turn}}
  - {automatic: true, always: true, when: damage-calculation, do: {apply: {note: too-late, until: damage-step}}}
