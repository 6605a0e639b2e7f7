name: Yamata Dragon
limits: no-special-summon
effects:
  - use: spirit
  - {name: draw, when: {deals-battle-damage: self}, do: {draw: {number: 5, minus: {count: {from: hand}}, at-least: 0}}}
