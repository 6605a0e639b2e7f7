name: Release Restraint
effects:
  - cost: {tribute: {name: Gearfried the Iron Knight}}
    if: {may: special-summon}
    do: {special-summon: &master {from: [hand, deck], name: Gearfried the Swordmaster}, required: false}
errata:
  - from: unknown
    erratum: It needs a Gearfried the Swordmaster to summon.
    revise: {1: {do: {special-summon: *master}}}
