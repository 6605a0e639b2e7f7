name: Stamping Destruction
effects:
  - if: {exists: {side: you, race: Dragon}}
    target: {kind: [spell, trap]}
    do: {destroy: target, and: {damage: 500, player: {controller: target}}}
