name: Mid Shield Gardna
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - name: shield
    even-face-down: true
    mandatory: true
    answers: {kind: spell, card-activation: true, targets: self, target-count: 1}
    if: {is: {face: down}}
    do: {change-position: self, to: defense, and: negate-activation}
