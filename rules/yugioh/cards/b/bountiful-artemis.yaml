name: Bountiful Artemis
effects:
  - {use: after-each, card: {kind: trap, card: {subtype: counter}}, do: {draw: 1}}
