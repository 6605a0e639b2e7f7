name: Call of the Earthbound
effects:
  - when: {attack-declared: opponent}
    do:
      redirect-attack: direct
      if: {exists: {of: attacker, granted: direct-attack}}
      optional: true
      else: {redirect-attack: {side: you, kind: monster}}
