name: Ancient Gear Engineer
effects:
  - continuous: {silence: {kind: trap, targets: self}}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - when: {battle-ends: self}
    if: {battling-as: attacker}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
