name: Tactical Espionage Expert
effects:
  - continuous: {player: both, cannot-activate: {kind: trap, card-activation: true, in-answer-to: {summoned: self, how: normal}}}
