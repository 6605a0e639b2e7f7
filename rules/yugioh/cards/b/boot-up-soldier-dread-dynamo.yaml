name: Boot-Up Soldier - Dread Dynamo
effects:
  - {if: {exists: {side: you, kind: monster, archetype: Gadget}}, continuous: {gain: {atk: 2000}}}
