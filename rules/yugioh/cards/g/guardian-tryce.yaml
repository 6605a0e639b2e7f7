name: Guardian Tryce
effects:
  - from: anywhere
    always: true
    even-face-down: true
    if: {none: {side: you, name: Twin Swords of Flashing Light - Tryce, not: {attached-to: {being-tributed: true}}}}
    continuous: {cannot: [normal-summon, flip-summon, special-summon]}
  - when: {destroyed: self, to: graveyard}
    from: graveyard
    if: {not: {happened: {destroyed: self, came: special, within: stay}}}
    do: {special-summon: {from: graveyard, side: both, material-for: self, count: all}}
errata:
  - from: unknown
    erratum: It activates however it was summoned.
    revise: {2: {if: null}}
