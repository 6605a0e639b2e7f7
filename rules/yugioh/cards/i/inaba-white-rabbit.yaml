name: Inaba White Rabbit
limits: no-special-summon
effects:
  - {use: spirit}
  - continuous: {direct-attack: true, attack-targets: {direct: only}}
