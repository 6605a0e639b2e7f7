name: Assault Mercenary
effects:
  - limit: turn
    cost: {to-deck: {from: [hand, graveyard], name: Assault Mode Activate}}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
