name: Amazoness Swords Woman
note: Its controller is wrongly kept from using Kuriboh, which would leave no damage to pass on.
effects:
  - continuous: {instead: {of: damage, cause: battle, reflected: true}}
