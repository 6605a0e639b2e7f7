name: Anti-Spell Fragrance
effects:
  - continuous:
      - {cannot: activate-card, to: {from: hand, side: both, kind: spell}}
      - {cannot: activate-card, to: {from: spells, kind: spell, past: {arrived: any, how: set}}}
      - cannot: activate-card
        to: {from: spells, kind: spell, past: {arrived: any, how: set, within: last-turn}, where: {not: {turn: {controller: candidate}}}}
