name: Gemini Soldier
gemini: true
effects:
  - {if: &awake {is: {gemini-status: true}}, continuous: {instead: {of: destruction, cause: battle, per-turn: 1}}}
  - when: {damage-calculated: self}
    if: *awake
    optional: true
    do: {special-summon: {from: deck, subtype: gemini, level: {max: 4}, not: {name: Gemini Soldier}}}
