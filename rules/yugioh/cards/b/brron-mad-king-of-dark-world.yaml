name: Brron, Mad King of Dark World
effects:
  - {when: {deals-battle-damage: self}, optional: true, do: {discard: {count: 1}}}
