name: Obelisk the Tormentor
nicknames: obelisk
effects:
  - {from: hand, always: true, continuous: [{tributes: {count: 3, only: true}}, {cannot: set-fighter}]}
  - always: true
    from: anywhere
    continuous: {player: both, cannot-activate: {in-answer-to: {summoning: self, how: normal}, could: negate-summon}}
  - always: true
    continuous: {player: both, cannot-activate: {in-answer-to: {summoned: self, how: normal}}}
  - continuous: {immune: {against: targeting}}
  - {name: leave, when: end-phase, if: {is: {summoned: special}}, do: {send: {of: self, face: up}}}
  - name: destroy
    cost: [{forgo: attack, with: self}, {tribute: {count: 2}}]
    do: {destroy: {side: opponent, kind: monster, count: all}}
