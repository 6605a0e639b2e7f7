name: Mist Body
effects:
  - continuous: {to: host, immune: {against: destruction, cause: battle}}
