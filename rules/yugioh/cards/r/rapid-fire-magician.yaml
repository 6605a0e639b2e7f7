name: Rapid-Fire Magician
effects:
  - {use: after-each, card: {by: you, kind: spell, card: {subtype: normal}}, do: {damage: 400}}
