name: Skull Invitation
known-wrong:
  with: Exodia the Forbidden One
  says: Its damage ends the duel first here if one effect brings both that and Exodia, though by the ruling Exodia wins.
effects:
  - automatic: true
    from: field
    when: {sent-to-graveyard: {except: self}}
    do:
      - {damage: {count: {of: subject, owned-by: opponent}, times: 300}}
      - {damage: {count: {of: subject, owned-by: you}, times: 300}, player: you}
