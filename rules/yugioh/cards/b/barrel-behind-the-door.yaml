name: Barrel Behind the Door
effects:
  - answers:
      - {kind: monster, would: {damage: you}}
      - {card-activation: true, would: {damage: you}}
    do: {apply: {player: you, instead: {of: damage, by-card: {answered: true}, reflected: true}, until: turn}}
