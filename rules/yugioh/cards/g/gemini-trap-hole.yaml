name: Gemini Trap Hole
effects:
  - when: {destroyed-by-battle: {subtype: gemini}}
    if: {is: {noted: avenging}}
    do: {destroy: {side: opponent, kind: monster, count: all}}
  - automatic: true
    always: true
    even-face-down: true
    from: spells
    when: {loses-battle: {subtype: gemini, gemini-status: true}}
    do: {apply: {note: avenging, even-face-down: true, until: damage-step}}
