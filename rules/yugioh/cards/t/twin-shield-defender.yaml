name: Twin-Shield Defender
effects:
  - when: {sent-to-graveyard: self, cause: battle, player: you}
    from: graveyard
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, fix: {atk: {atk: target, half: true}}, until: turn}}
