name: Chain Healing
effects:
  - do:
      - gain-life: 500
      - {to-deck: self, if: {compare: link-number, min: 2, max: 3}}
      - {to-hand: self, if: {compare: link-number, min: 4}}
