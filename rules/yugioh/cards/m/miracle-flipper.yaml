name: Miracle Flipper
effects:
  - always: true
    continuous: {player: you, cannot: [normal-summon, flip-summon, special-summon], to: {from: anywhere, side: both, name: Miracle Flipper, hidden: true}}
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, face: up, except: self}}
  - name: defect
    when: battle-phase-ends
    from: [graveyard, banished]
    if: {is: {past: {destroyed: any, cause: battle}}}
    do: {special-summon: self, onto: opponent}
  - name: destroy
    when: {destroyed: self, cause: effect, by-card: {kind: [spell, trap]}}
    from: [graveyard, banished]
    target: {side: opponent, kind: monster}
    do: {destroy: target}
