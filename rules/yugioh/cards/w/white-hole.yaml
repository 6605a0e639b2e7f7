name: White Hole
effects:
  - answers: {by: opponent, card-activation: true, card: {name: Dark Hole}}
    do: {apply: {to: {side: you, kind: monster}, immune: {against: destruction, by-card: {answered: true}}, until: turn}}
