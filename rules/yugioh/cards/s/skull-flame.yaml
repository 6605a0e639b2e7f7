name: Skull Flame
effects:
  - name: summon
    limit: turn
    cost: {forgo: battle}
    do: {special-summon: {from: hand, name: Burning Skull Head}}
  - name: return
    when: {about-to-draw: you}
    optional: true
    if: {not: {granted: instead-of-drawing}}
    cost: {apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}}
    target: {from: graveyard, name: Burning Skull Head}
    do: {to-hand: target}
