name: Honest
effects:
  - {name: return, do: {to-hand: {of: self, face: up}}}
  - name: boost
    quick: true
    from: hand
    during: damage-step
    if: [{exists: {of: your-battler, attribute: LIGHT}}, {exists: {of: their-battler, face: up}}]
    cost: {send: self}
    do:
      - apply: {to: your-battler, gain: {atk: {atk: their-battler}}, until: turn}
        if: {exists: their-battler}
