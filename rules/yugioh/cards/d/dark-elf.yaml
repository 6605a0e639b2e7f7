name: Dark Elf
effects:
  - continuous: {attack-cost: {pay-life: 1000}}
