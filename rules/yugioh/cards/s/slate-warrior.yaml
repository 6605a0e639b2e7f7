name: Slate Warrior
effects:
  - {name: flip, when: {flipped: self}, do: {apply: {gain: {atk: 500, def: 500}}}}
  - name: curse
    when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    do: {apply: {to: opposing-battler, gain: {atk: -500, def: -500}}}
errata:
  - until: 2005-08-31
    erratum: Its second effect triggers at the end of the damage step, wherever it has gone.
    revise: {curse: {when: {destroyed-by-battle: self, to: [graveyard, banished, deck]}, from: [graveyard, banished, deck]}}
