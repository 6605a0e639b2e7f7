name: Burning Land
effects:
  - {if: {exists: &land {from: spells, subtype: field}}, do: {destroy: {<<: *land, count: all}}}
  - {automatic: true, if: {exists: *land}, do: {destroy: {<<: *land, count: all}}}
  - &burn {name: burn, when: standby-phase, from: spells, do: {damage: 500, player: turn-player}}
errata:
  - until: 2005-08-31
    erratum: It destroys field spells only as it resolves, face-down ones too.
    effects:
      - {if: {exists: &any-land {from: spells, subtype: field, hidden: true}}, do: {destroy: {<<: *any-land, count: all}}}
      - *burn
  - from: 2015-11-12
    erratum: It needs no field spell, and destroys them only as it is activated.
    effects: [{do: {destroy: {from: spells, subtype: field, hidden: true, count: all}, required: false}}, *burn]
