name: Boss Rush
effects:
  - {name: activate, if: {not-done: [normal-summon, set-fighter]}}
  - continuous: {player: you, cannot: [normal-summon, set-fighter]}
  - name: watch
    automatic: true
    when: {destroyed: {archetype: B.E.S.}, to: graveyard}
    do: {apply: {note: boss-lost, until: turn}}
  - name: summon
    when: end-phase
    from: field
    optional: true
    if: {is: {noted: boss-lost}}
    do: {special-summon: {from: deck, archetype: B.E.S.}}
errata:
  - from: 2026-02-11
    erratum: It needs a face-up monster of its controller's to have been destroyed.
    revise:
      watch: {when: {destroyed: {archetype: B.E.S.}, to: graveyard, from: monsters, was: face-up, player: you}}
