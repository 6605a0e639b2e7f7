name: Shadow Delver
gemini: true
effects:
  - limit: turn
    if: {is: {gemini-status: true}}
    target: {side: you, kind: monster, attribute: DARK, level: {max: 4}}
    do: {apply: {to: {of: target, face: up}, direct-attack: true, until: turn}}
