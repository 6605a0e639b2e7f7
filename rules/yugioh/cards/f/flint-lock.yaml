name: Flint Lock
effects:
  - name: take
    limit: turn
    if: &free {is: {not: {equipped-with: {name: Flint}}}}
    target: {from: spells, name: Flint}
    do: {equip: target, if: [{is: {face: up}}, *free]}
  - name: pass
    targets: {bearer: {kind: monster, face: up, except: self}, flint: {name: Flint, attached-to: self}}
    do: {equip: flint, to: bearer}
  - if: {is: {equipped-with: {name: Flint}}}
    continuous:
      immune:
        - {against: targeting, by-card: {card: {name: Flint}}}
        - {against: effects, by-card: {card: {name: Flint}}}
        - {against: destruction, cause: battle}
