name: Guardian Baou
effects:
  - from: anywhere
    always: true
    even-face-down: true
    if: {none: {side: you, name: Wicked-Breaking Flamberge - Baou, not: {attached-to: {being-tributed: true}}}}
    continuous: {cannot: [normal-summon, flip-summon, special-summon]}
  - {when: {destroys-by-battle: self, to: graveyard}, do: {apply: {gain: {atk: 1000}}}}
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
