name: Straight Flush
effects:
  - if: {compare: {count: {side: opponent, from: spells, not: {subtype: field}}}, min: {setting: spell-zones}}
    do: {destroy: {side: opponent, from: spells, not: {subtype: field}, count: all}}
