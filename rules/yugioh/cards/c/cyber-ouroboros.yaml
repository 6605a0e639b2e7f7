name: Cyber Ouroboros
effects:
  - {when: {banished: self}, from: banished, optional: true, cost: {send: {from: hand}}, do: {draw: 1}}
