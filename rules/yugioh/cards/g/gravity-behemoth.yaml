name: Gravity Behemoth
effects:
  - {from: hand, if: [not-first-turn, {none: {from: field}}], continuous: {tributes: {count: 0}}}
  - {cost: {forgo: attack, with: self}, do: {destroy: {subtype: field, hidden: true, count: all}}}
