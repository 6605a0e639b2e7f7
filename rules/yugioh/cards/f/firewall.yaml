name: Firewall
note: It may wrongly be used against an attacker that is unaffected by traps, and then does nothing.
effects:
  - name: activate
  - &wall
    name: negate
    when: {attack-declared: opponent}
    if: {attack: direct}
    cost: {banish: {from: graveyard, race: Pyro}}
    do: negate-attack
  - {<<: *wall, from: field, optional: true}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}
