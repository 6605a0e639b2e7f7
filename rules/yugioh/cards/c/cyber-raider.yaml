name: Cyber Raider
effects:
  - when: {summoned: self}
    if: {exists: {from: spells, face: up, any: [{equipped: true}, {subtype: equip}]}}
    one-of:
      - {name: destroy, target: {equipped: true}, do: {destroy: target}}
      - name: equip
        if: {exists: &fitting {equipped: true, could-equip: self}}
        target: *fitting
        do: {equip: target}
errata:
  - from: unknown
    erratum: It activates even with no equip on the field.
    revise: {1: {if: null}}
