name: Insect Princess
effects:
  - continuous: {to: {side: opponent, race: Insect}, kept-in: attack}
  - when: {destroys-by-battle: self}
    if: {happened: {destroyed: any, cause: battle, race: Insect, within: battle}}
    do: {apply: {gain: {atk: 500}}}
errata:
  - until: 2005-08-31
    erratum: It triggers while the Insect is still on the field.
    revise: {2: {when: {destroys-by-battle: self, other: {race: Insect}}, if: null}}
