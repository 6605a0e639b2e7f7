name: Fire Sorcerer
effects:
  - {when: {flipped: self}, if: {compare: {count: {from: hand}}, min: 2}, do: {banish: {from: hand, count: 2, random: true}, and: {damage: 800}}}
errata:
  - from: unknown
    erratum: Banishing the two cards is its cost.
    effects:
      - {when: {flipped: self}, cost: {banish: {from: hand, count: 2, random: true}}, do: {damage: 800}}
