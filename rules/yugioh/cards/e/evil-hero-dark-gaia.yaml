name: Evil HERO Dark Gaia
nicknames: dark gaia
fusion: [{race: Fiend}, {race: Rock}]
summoned-only: {how: fusion, by: {name: [Dark Fusion, Dark Calling]}}
needs-history: what its materials were
effects:
  - {automatic: true, when: {summoned: self, how: fusion}, do: {apply: {original: {atk: {atk: materials, value: printed}}}}}
  - when: {attack-declared: self}
    optional: true
    do: {change-position: {side: opponent, position: defense, count: all}, to: attack, quietly: flip}
