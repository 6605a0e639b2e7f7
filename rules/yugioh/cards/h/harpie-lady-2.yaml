name: Harpie Lady 2
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: {of: opposing-battler, subtype: flip}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
  - {from: anywhere, always: true, even-face-down: true, continuous: {becomes: {name: Harpie Lady}}}
