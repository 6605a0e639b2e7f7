name: Golden Bamboo Sword
effects:
  - {if: {exists: {side: you, archetype: Bamboo Sword, subtype: equip}}, do: {draw: 2}}
