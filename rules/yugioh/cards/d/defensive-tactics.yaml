name: Defensive Tactics
effects:
  - if: {exists: {side: you, kind: monster, archetype: Gladiator Beast}}
    do:
      - apply: {player: you, instead: {of: damage, cause: battle}, immune: {against: destruction, cause: battle}, until: turn}
      - {to-deck: self, place: bottom, required: false}
