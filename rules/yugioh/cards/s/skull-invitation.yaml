name: Skull Invitation
note: Its damage wrongly ends the duel before Exodia does, if the same effect brings both.
effects:
  - automatic: true
    from: field
    when: {sent-to-graveyard: {except: self}}
    do:
      - {damage: {count: {of: subject, owned-by: opponent}, times: 300}}
      - {damage: {count: {of: subject, owned-by: you}, times: 300}, player: you}
