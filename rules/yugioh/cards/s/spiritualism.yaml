name: Spiritualism
effects:
  - {always: true, target: {side: opponent, kind: [spell, trap]}, do: {to-hand: target}}
