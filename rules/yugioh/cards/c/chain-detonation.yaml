name: Chain Detonation
effects:
  - do:
      - damage: 500
      - {to-deck: self, if: {compare: link-number, min: 2, max: 3}}
      - {to-hand: self, if: {compare: link-number, min: 4}}
