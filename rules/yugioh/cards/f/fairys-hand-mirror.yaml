name: Fairy's Hand Mirror
effects:
  - answers: {by: opponent, kind: spell, card-activation: true, target-count: 1, targets: {from: monsters, kind: monster}}
    target: {from: field, other-target: true}
    do: {retarget: target}
