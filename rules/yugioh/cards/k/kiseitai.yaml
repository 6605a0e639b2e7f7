name: Kiseitai
effects:
  - name: stick
    when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {attack: set}]
    do: {equip: self, to: attacker}
  - name: drain
    when: {standby-phase: opponent}
    from: spells
    if: {is: {equipped-by: self}}
    do: {gain-life: {atk: host, half: true}}
