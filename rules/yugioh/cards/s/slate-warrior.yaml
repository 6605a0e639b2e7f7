name: Slate Warrior
effects:
  - {name: flip, when: {flipped: self}, do: {apply: {gain: {atk: 500, def: 500}}}}
  - name: curse
    when: {destroyed-by-battle: self, to: [graveyard, banished, deck]}
    from: [graveyard, banished, deck]
    do: {apply: {to: opposing-battler, gain: {atk: -500, def: -500}}}
errata:
  - from: unknown
    erratum: Its second effect does not trigger in the deck.
    revise: {curse: {when: {destroyed-by-battle: self}, from: [graveyard, banished]}}
