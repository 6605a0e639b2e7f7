name: Des Volstgalph
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: 500}}
  - use: after-each
    card: {kind: spell, card: {subtype: [normal, quick-play]}}
    do: {apply: {gain: {atk: 200}, until: turn, lost-if-negated: true}}
