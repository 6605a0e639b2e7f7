name: Bone Crusher
effects:
  - name: crush
    when: {summoned: self, how: special, from: graveyard, by-card: {kind: monster, card: {race: Zombie}}}
    optional: true
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
  - name: crumble
    when: end-phase
    if: {is: {past: {summoned: any, how: special, within: [turn, face-up]}}}
    do: {destroy: {of: self, face: up}}
