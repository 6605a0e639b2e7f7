name: Guardian Grarl
effects:
  - from: anywhere
    always: true
    even-face-down: true
    if: {none: {side: you, name: Gravity Axe - Grarl, not: {attached-to: {being-tributed: true}}}}
    continuous: {cannot: [normal-summon, flip-summon, special-summon]}
  - {procedure: own, if: {none: {from: hand, except: self}}}
