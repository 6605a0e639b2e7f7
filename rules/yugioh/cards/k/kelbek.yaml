name: Kelbek
effects:
  - when: {battled: self}
    from: [monsters, graveyard, banished]
    if: {battling-as: attack-target}
    do: {to-hand: {of: attacker, doomed: false}}
