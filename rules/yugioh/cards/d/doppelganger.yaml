name: Doppelganger
effects:
  - name: activate
  - &echo {name: damage, when: {takes-damage: you, cause: effect, by-card: {by: opponent, kind: monster, from: field}}, if: {not: {during: damage-step}}, do: {damage: that-much}}
  - {<<: *echo, from: field, if: []}
