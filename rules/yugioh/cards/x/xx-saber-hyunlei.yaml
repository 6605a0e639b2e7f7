name: XX-Saber Hyunlei
nicknames: hyunlei
synchro: {others: {archetype: X-Saber}}
effects:
  - {when: {summoned: self, how: synchro}, optional: true, target: {kind: [spell, trap], count: {max: 3}}, do: {destroy: target}}
