name: Energy Bravery
effects:
  - continuous: {to: {side: you, kind: monster, subtype: gemini, gemini-status: true}, immune: {against: destruction, cause: effect}}
