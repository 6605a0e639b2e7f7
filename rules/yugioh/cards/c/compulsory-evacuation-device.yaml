name: Compulsory Evacuation Device
nicknames: [compulse, compulsory, ced]
effects:
  - {target: {kind: monster}, do: {to-hand: target}}
