name: Sonic Jammer
effects:
  - when: {flipped: self}
    do: {apply: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, kind: spell, hidden: true}, until: {end-of: turn, next: true}}}
