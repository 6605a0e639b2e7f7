name: Twin-Headed Wolf
effects:
  - automatic: true
    when: {loses-battle: {subtype: flip}, other: self}
    if: {exists: {side: you, race: Fiend, except: self}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
