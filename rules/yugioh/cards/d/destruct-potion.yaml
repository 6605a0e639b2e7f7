name: Destruct Potion
effects:
  - target: {side: you, kind: monster}
    do: {destroy: target, as: lost, and: {gain-life: {atk: lost, value: last}, if: {happened: {destroyed: lost, was: face-up}}}}
