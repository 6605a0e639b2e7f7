name: Foolish Burial
nicknames: foolish
effects:
  - do: {send: {from: deck, kind: monster}}
