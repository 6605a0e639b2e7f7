name: Burning Land
effects:
  - {if: {exists: &land {from: spells, subtype: field}}, do: {destroy: {<<: *land, count: all}}}
  - {automatic: true, if: {exists: *land}, do: {destroy: {<<: *land, count: all}}}
  - &burn {name: burn, when: standby-phase, from: spells, do: {damage: 500, player: turn-player}}
errata:
  - from: 2015-11-12
    erratum: It needs no field spell, and destroys them only as it is activated.
    effects: [{do: {destroy: {from: spells, subtype: field, hidden: true, count: all}, required: false}}, *burn]
