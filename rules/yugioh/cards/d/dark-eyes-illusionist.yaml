name: Dark-Eyes Illusionist
effects:
  - when: {flipped: self}
    target: {kind: monster}
    do: {apply: {to: target, cannot: attack, until: {no-longer: {is: {from: monsters, face: up}}}}, if: {is: {from: monsters, face: up}}}
