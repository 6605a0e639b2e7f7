name: Blockman
needs-history: how many of your turns it has been face-up for
effects:
  - {automatic: true, always: true, when: {turn-ends: you}, do: {apply: {note: {turns: {noted: turns, plus: 1}}}}}
  - {automatic: true, always: true, when: {changes-control: self}, do: {apply: {note: {turns: 0}}}}
  - cost: {tribute: self}
    do: {summon-token: Block Token, count: {noted: turns, plus: 1}, position: defense}
