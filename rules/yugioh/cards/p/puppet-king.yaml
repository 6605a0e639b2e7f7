name: Puppet King
effects:
  - name: summon
    when: {added-to-hand: {kind: monster}, from: deck, player: opponent}
    from: hand
    if: {not: {during: damage-step}}
    optional: true
    do: {special-summon: self, with: {note: borrowed-time, until: {end-of: turn, turn: you, next: true}}}
  - name: destroy
    when: {end-phase: you}
    if: {is: {noted: borrowed-time, not: {past: summoned}}}
    do: {destroy: {of: self, face: up}}
