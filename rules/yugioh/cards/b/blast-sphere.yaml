name: Blast Sphere
effects:
  - name: stick
    when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {attack: set}]
    do: {equip: self, to: attacker}
  - name: explode
    when: {standby-phase: opponent}
    from: spells
    limit: stay
    if: {is: {equipped-by: self}}
    do: {destroy: host, as: blown, and: {damage: {atk: blown, value: last}}}
