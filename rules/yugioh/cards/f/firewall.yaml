name: Firewall
known-wrong: It may be used to no effect here against an attacker that traps do not affect, though its ruling forbids that.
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
