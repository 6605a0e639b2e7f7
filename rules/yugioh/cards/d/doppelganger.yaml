name: Doppelganger
note: It wrongly activates for each of several continuous effects that deal their damage at once.
effects:
  - name: activate
  - &echo {name: damage, when: {takes-damage: you, cause: effect, by-card: {by: opponent, kind: monster, from: field}}, if: {not: {during: damage-step}}, do: {damage: that-much}}
  - {<<: *echo, from: field, if: []}
