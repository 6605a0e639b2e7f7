name: Amazoness Swords Woman
known-wrong:
  with: Kuriboh
  says: Its controller cannot use Kuriboh here, though by its ruling they can, and no damage is passed on.
effects:
  - continuous: {instead: {of: damage, cause: battle, reflected: true}}
