name: Ancient City - Rainbow Ruins
nicknames: rainbow ruins
remembers:
  used-to-halve: has halved battle damage this turn
effects:
  - if: {compare: &beasts {count: {side: you, from: spells, archetype: Crystal Beast}}, min: 1}
    continuous: {immune: {against: destruction, cause: effect}}
  - automatic: true
    when: damage-calculation
    if: [{compare: *beasts, min: 2}, would-take-battle-damage, {is: {not: {noted: used-to-halve}}}]
    do:
      apply: {player: you, instead: {of: damage, cause: battle, amount: {that-much: true, half: true}}, until: damage-step}
      optional: true
      and: {apply: {note: used-to-halve, until: turn}}
  - name: negate
    from: spells
    answers: {card-activation: true}
    if: &three {compare: *beasts, min: 3}
    cost: {send: {side: you, kind: monster, archetype: Crystal Beast}}
    do: {negate-activation: true, if: *three, and: {destroy: answered}}
  - {name: draw, from: spells, limit: turn, if: &four {compare: *beasts, min: 4}, do: {draw: 1, if: *four, required: true}}
  - name: summon
    from: spells
    limit: turn
    if: &five {compare: *beasts, min: 5}
    target: {side: you, from: spells, archetype: Crystal Beast}
    do: {special-summon: target, if: *five, required: true}
  - {name: play}
errata:
  - from: unknown
    erratum: The monster that it sends must be face-up.
    revise: {negate: {cost: {send: {side: you, kind: monster, face: up, archetype: Crystal Beast}}}}
