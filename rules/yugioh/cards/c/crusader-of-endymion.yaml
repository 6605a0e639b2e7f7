name: Crusader of Endymion
gemini: true
effects:
  - limit: turn
    if: {is: {gemini-status: true}}
    target: {can-hold: spell}
    do: {add-counter: spell, on: target, and: {apply: {gain: {atk: 600}, until: turn}}}
