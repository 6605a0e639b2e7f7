name: The Dark Door
effects:
  - if: {happened: &attack {attack-declared: any, within: phase}}
    continuous: {to: {kind: monster, not: {past: *attack}}, cannot: declare-attack}
