name: Chrysalis Dolphin
effects:
  - {use: chrysalis, into: Neo-Spacian Aqua Dolphin}
