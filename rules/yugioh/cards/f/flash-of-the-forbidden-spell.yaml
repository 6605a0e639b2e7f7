name: Flash of the Forbidden Spell
effects:
  - if: {compare: {count: {side: opponent, from: monsters}}, min: {setting: monster-zones}}
    do: {destroy: {side: opponent, from: monsters, count: all}}
