name: Elemental HERO Glow Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Glow Moss}]
effects:
  - {use: neos-fusion}
  - name: destroy
    limit: turn
    during: main
    target: {side: opponent, face: up}
    do:
      destroy: {of: target, face: up}
      as: lost
      and:
        - {apply: {cannot: attack, until: turn}, if: {exists: {of: lost, kind: monster}}}
        - {apply: {direct-attack: true, until: turn}, if: {exists: {of: lost, kind: spell}}}
        - {change-position: {of: self, face: up}, to: defense, if: {exists: {of: lost, kind: trap}}}
