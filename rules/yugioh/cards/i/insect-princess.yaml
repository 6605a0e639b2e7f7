name: Insect Princess
effects:
  - continuous: {to: {side: opponent, race: Insect}, kept-in: attack}
  - when: {destroys-by-battle: self}
    if: {happened: {destroyed: any, cause: battle, race: Insect, within: battle}}
    do: {apply: {gain: {atk: 500}}}
