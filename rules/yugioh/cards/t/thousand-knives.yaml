name: Thousand Knives
effects:
  - {if: {exists: {side: you, name: Dark Magician}}, target: {side: opponent, kind: monster}, do: {destroy: target}}
