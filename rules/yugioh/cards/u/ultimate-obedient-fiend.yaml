name: Ultimate Obedient Fiend
effects:
  - {if: {exists: {from: [hand, field], side: you, except: self}}, continuous: {cannot: attack}}
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
