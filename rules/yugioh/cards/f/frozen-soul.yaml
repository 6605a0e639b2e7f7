name: Frozen Soul
effects:
  - if: {compare: {life: opponent}, min: {life: you, plus: 2000}}
    do: {skip: battle, player: opponent}
