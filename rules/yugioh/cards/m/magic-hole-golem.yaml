name: Magic Hole Golem
effects:
  - limit: turn
    target: {side: you, kind: monster, face: up}
    if: {not: {happened: {attack-declared: you}}}
    pledge:
      - apply: {to: target, note: chosen-to-attack, until: turn}
      - apply: {to: {side: you, not: {noted-here: chosen-to-attack}}, cannot: attack, until: turn}
    do: {apply: {to: target, fix: {atk: {atk: target, half: true}}, direct-attack: true, until: turn}}
