name: Water Dragon
limits: no-normal-summon
summoned-only: {by: {name: Bonding - H2O}}
effects:
  - continuous: {to: {kind: monster, any: [{attribute: FIRE}, {race: Pyro}]}, last: {atk: 0}}
  - when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    if: {compare: {free-slots: monsters}, min: 3}
    optional: true
    targets: {hydrogen: {from: graveyard, name: Hydrogeddon, count: 2}, oxygen: {from: graveyard, name: Oxygeddon}}
    do: {special-summon: target}
errata:
  - from: unknown
    erratum: It summons all three targets or none.
    revise:
      2:
        do:
          special-summon: target
          if: [{compare: {free-slots: monsters}, min: 3}, {compare: {count: {of: target, from: graveyard}}, min: 3}]
          required: true
