name: Stronghold the Moving Fortress
effects:
  - {use: trap-monster, as: {subtype: effect, race: Machine, attribute: EARTH, level: 4, atk: 0, def: 2000}, position: defense}
  - name: gadgets
    from: monsters
    if: [{exists: {side: you, name: Green Gadget}}, {exists: {side: you, name: Red Gadget}}, {exists: {side: you, name: Yellow Gadget}}]
    continuous: {fix: {atk: 3000}}
errata:
  - from: 2013-10-25
    erratum: The Gadgets add 3000 to its ATK, and no longer set it.
    revise: {gadgets: {continuous: {gain: {atk: 3000}}}}
