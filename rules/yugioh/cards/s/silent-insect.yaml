name: Silent Insect
effects:
  - {when: {summoned: self, how: [normal, flip]}, do: {change-position: {of: self, position: attack}, to: defense}}
  - continuous:
      - {to: {kind: [spell, trap], subtype: continuous}, negated: true}
      - silence: {kind: [spell, trap], from: field, card: {subtype: continuous}}
