name: Harpie Lady 2
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: {of: opposing-battler, subtype: flip}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
