name: Meteor of Destruction
effects:
  - {if: {compare: {life: opponent}, above: 3000}, do: {damage: 1000}}
