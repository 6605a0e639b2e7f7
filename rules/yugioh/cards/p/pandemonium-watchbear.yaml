name: Pandemonium Watchbear
effects:
  - continuous: {to: {side: you, name: Pandemonium}, immune: {against: destruction, cause: effect, by: opponent}}
