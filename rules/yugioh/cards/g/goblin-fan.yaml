name: Goblin Fan
effects:
  - {automatic: true, from: field, when: {summoned: {level: {max: 2}}, how: flip}, do: {destroy: subject}}
  - continuous: {cannot-activate: {kind: monster, card: {level: {max: 2}, past: {summoned: any, how: flip, within: [turn, duel]}}, in-answer-to: {flipped: any}}}
