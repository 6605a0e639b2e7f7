name: Des Feral Imp
effects:
  - {when: {flipped: self}, target: {from: graveyard}, do: {to-deck: target}}
