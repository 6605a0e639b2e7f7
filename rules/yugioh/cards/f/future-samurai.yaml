name: Future Samurai
gemini: true
effects:
  - limit: turn
    if: {is: {gemini-status: true}}
    cost: {banish: {from: graveyard, kind: monster}}
    target: {kind: monster, face: up}
    do: {destroy: {of: target, face: up}}
