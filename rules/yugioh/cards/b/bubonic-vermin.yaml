name: Bubonic Vermin
effects:
  - {whenever: {flipped: self}, optional: true, do: {special-summon: {from: deck, name: Bubonic Vermin}, position: set}}
