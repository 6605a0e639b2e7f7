name: Crystal Beast Amber Mammoth
being: {kind: spell, subtype: continuous}
effects:
  - when: {attacked: {archetype: Crystal Beast, yours: true, except: self}}
    if: {not: {happened: {attacked: any, cause: effect, within: battle}}}
    optional: true
    do: {redirect-attack: self}
  - use: crystal-beast
errata:
  - from: unknown
    erratum: It may also answer a change of target that an effect has made.
    revise: {1: {if: null}}
