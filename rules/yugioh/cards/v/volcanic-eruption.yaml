name: Volcanic Eruption
effects:
  - turn: you
    during: end
    if: {exists: {side: you, name: Jurassic World}}
    do: {destroy: {except: self, count: all}}
