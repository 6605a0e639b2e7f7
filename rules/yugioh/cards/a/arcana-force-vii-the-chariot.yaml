name: Arcana Force VII - The Chariot
effects:
  - use: arcana-force
  - name: heads
    when: {destroys-by-battle: self}
    if: {is: {noted: heads}}
    optional: true
    do: {special-summon: {of: victim, from: [graveyard, banished], side: both}}
  - name: tails
    automatic: true
    if: {is: {noted: tails, not: {noted: deserted}}}
    do: [{apply: {note: deserted}}, {take-control: self, player: opponent}]
