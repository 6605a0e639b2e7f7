name: Doppelganger
known-wrong: It activates for each of several continuous effects that deal damage at once here, though by its ruling it activates once.
effects:
  - name: activate
  - &echo {name: damage, when: {takes-damage: you, cause: effect, by-card: {by: opponent, kind: monster, from: field}}, if: {not: {during: damage-step}}, do: {damage: that-much}}
  - {<<: *echo, from: field, if: []}
