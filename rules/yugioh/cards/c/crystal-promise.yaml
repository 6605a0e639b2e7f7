name: Crystal Promise
effects:
  - {target: {side: you, from: spells, archetype: Crystal Beast}, do: {special-summon: target}}
