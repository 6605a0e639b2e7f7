name: Crystal Beast Amber Mammoth
being: {kind: spell, subtype: continuous}
effects:
  - {when: {attacked: {archetype: Crystal Beast, yours: true, except: self}}, optional: true, do: {redirect-attack: self}}
  - use: crystal-beast
