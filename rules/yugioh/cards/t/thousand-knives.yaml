name: Thousand Knives
effects:
  - {if: {exists: {side: you, face: up, hidden: true, name: Dark Magician}}, target: {side: opponent, kind: monster}, do: {destroy: target}}
