name: Synthetic Seraphim
effects:
  - {use: after-each, card: {kind: trap, card: {subtype: counter}}, from: field, do: {summon-token: Synthetic Seraphim Token}}
