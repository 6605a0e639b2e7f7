name: Elemental HERO Dark Neos
nicknames: dark neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Dark Panther}]
effects:
  - use: neos-fusion
  - name: negate
    if: {none: host}
    target: {kind: monster, subtype: effect, negated: false, not: {subtype: normal}}
    do: {bind: {of: target, face: up}, if: {is: {face: up}}}
  - continuous: {to: host, negated: true}
