name: Firewall
effects:
  - name: activate
  - &wall
    name: negate
    when: {attack-declared: opponent}
    if: [{attack: direct}, {exists: {of: attacker, affected: true}}]
    cost: {banish: {from: graveyard, race: Pyro}}
    do: negate-attack
  - {<<: *wall, from: field, optional: true}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}
