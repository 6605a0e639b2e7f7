name: Machine Duplication
nicknames: machine dupe
effects:
  - target: {side: you, kind: monster, race: Machine, atk: {max: 500}}
    do: {special-summon: &copies {from: deck, same: {name: target}, count: {max: 2}}}
errata:
  - from: unknown
    erratum: Its target must still be face-up on the field.
    revise: {1: {do: {special-summon: *copies, if: {exists: {of: target, face: up}}, required: true}}}
