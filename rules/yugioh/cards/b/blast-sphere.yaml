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
    do:
      pick: host
      as: bearer
      and:
        destroy: [bearer, self]
        and: {damage: {atk: bearer, value: last}, if: {none: bearer}}
errata:
  - from: unknown
    erratum: It destroys only the monster, and not itself as well.
    revise: {explode: {do: {destroy: host, as: blown, and: {damage: {atk: blown, value: last}}}}}
