name: Branch!
effects:
  - when: {destroyed: {subtype: fusion}, from: monsters, cause: [battle, effect], to: graveyard}
    from: spells
    optional: true
    target: {from: graveyard, past: {used-as-material: any, how: fusion, other: {not: {except: subject}}, within: duel}}
    do: {special-summon: target}
errata:
  - from: unknown
    erratum: The material must have stayed in the graveyard since the fusion summon.
    revise: {1: {target: {from: graveyard, material-for: subject}}}
