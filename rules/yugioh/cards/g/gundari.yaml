name: Gundari
limits: no-special-summon
effects:
  - use: spirit
  - {name: bounce, when: {battle-begins: self, other: {subtype: synchro, face: up}}, do: {to-hand: battlers}}
