name: Destruct Potion
effects:
  - target: {side: you, kind: monster}
    do: {destroy: target, and: {gain-life: {atk: target, value: last}, if: {happened: {destroyed: {except: self}, was: face-up, by-card: {card: {not: {except: self}}}}}}}
