name: Elemental HERO Chaos Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Dark Panther}, {name: Neo-Spacian Glow Moss}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - name: return
    when: end-phase
    do: {to-deck: {of: self, face: up}, and: {change-position: {kind: monster, face: up, count: all}, to: set}}
  - name: toss
    limit: turn
    during: main
    do:
      - {toss: 3, as: heads}
      - cases: heads
        results:
          3: {destroy: {side: opponent, kind: monster, count: all}}
          2: {apply: {to: {side: opponent, kind: monster, face: up}, negated: true, until: turn}}
          1: {to-hand: {side: you, kind: monster, count: all}}
