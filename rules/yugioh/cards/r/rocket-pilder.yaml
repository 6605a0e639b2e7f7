name: Rocket Pilder
known-wrong:
  with: Shrink
  says: Its loss of ATK still counts after Shrink here, as Shrink's rulings have it, though by its own 2010 ruling the ATK is half the original.
effects:
  - continuous: {to: {of: host, battling: {as: attacker}}, immune: {against: destruction, cause: battle}}
  - when: {battle-ends: host}
    from: spells
    if: [{attack: on-a-card}, {exists: {of: host, battling: {as: attacker}}}]
    do: {apply: {to: {of: attack-target, face: up}, gain: {atk: {atk: host, times: -1}}, until: turn}}
errata:
  - {from: unknown, known-wrong: null}
