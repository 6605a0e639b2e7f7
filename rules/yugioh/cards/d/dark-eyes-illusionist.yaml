name: Dark-Eyes Illusionist
effects:
  - when: {flipped: self}
    if: {is: {doomed: false}}
    target: {kind: monster}
    do: {apply: {to: target, note: held, until: {no-longer: &there {is: {from: monsters, face: up}}}}, if: *there}
  - continuous: {to: {kind: monster, noted-here: held}, cannot: attack}
errata:
  - from: unknown
    erratum: It activates even when it has lost the battle that flipped it.
    revise: {1: {if: null}}
