name: Blade Knight
effects:
  - {if: {compare: {count: {from: hand}}, max: 1}, continuous: {gain: {atk: 400}}}
  - automatic: true
    when: {loses-battle: opponent}
    if: [{exists: {of: opposing-battler, subtype: flip}}, {none: {side: you, kind: monster, except: self}}]
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
