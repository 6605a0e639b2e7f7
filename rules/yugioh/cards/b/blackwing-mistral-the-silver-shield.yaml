name: Blackwing - Mistral the Silver Shield
effects:
  - when: {destroyed: self, from: field, to: graveyard}
    from: graveyard
    do: {apply: {player: you, instead: {of: damage, cause: battle, per-turn: 1}, until: turn}}
