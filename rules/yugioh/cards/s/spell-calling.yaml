name: Spell Calling
effects:
  - when: {sent-to-graveyard: self, how: destroyed, was: set, by: opponent, cause: effect, by-card: {kind: [spell, trap]}}
    from: graveyard
    do: {set-card: {from: deck, subtype: quick-play}}
