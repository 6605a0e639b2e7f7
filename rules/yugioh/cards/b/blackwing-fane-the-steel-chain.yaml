name: Blackwing - Fane the Steel Chain
nicknames: fane
effects:
  - continuous: {direct-attack: true}
  - when: {deals-battle-damage: self}
    if: {attack: direct}
    target: {side: opponent, position: attack}
    do: {change-position: {of: target, position: attack}, to: defense}
