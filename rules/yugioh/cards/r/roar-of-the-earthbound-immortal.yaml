name: Roar of the Earthbound Immortal
effects:
  - from: field
    when: {attack-declared: opponent}
    limit: turn
    if: &stronger {exists: {side: you, kind: monster, archetype: Earthbound Immortal, atk: {min: {atk: attacker, plus: 1}}}}
    target: attacker
    do: {destroy: target, if: *stronger, and: {damage: {atk: target, value: last, half: true}}}
