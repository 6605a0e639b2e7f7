name: Hyper Hammerhead
effects:
  - {when: {battle-ends: self}, from: [field, graveyard, banished], if: {exists: opposing-battler}, do: {to-hand: opposing-battler}}
