name: Greed
effects:
  - {automatic: true, from: field, when: {drawn: you, cause: effect}, do: {apply: {note: {own-tally: {noted: own-tally, plus: {count: subject}}}, until: turn}}}
  - {automatic: true, from: field, when: {drawn: opponent, cause: effect}, do: {apply: {note: {opposing-tally: {noted: opposing-tally, plus: {count: subject}}}, until: turn}}}
  - from: field
    when: end-phase
    if: {compare: {noted: own-tally, plus: {noted: opposing-tally}}, min: 1}
    do: [{damage: {noted: own-tally, times: 500}, player: you}, {damage: {noted: opposing-tally, times: 500}}]
