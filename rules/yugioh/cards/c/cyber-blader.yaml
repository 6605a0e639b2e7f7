name: Cyber Blader
fusion: [{name: Etoile Cyber}, {name: Blade Skater}]
no-substitutes: true
effects:
  - if: {compare: &foes {count: {side: opponent, kind: monster}}, equals: 1}
    continuous: {immune: {against: destruction, cause: battle}}
  - {if: {compare: *foes, equals: 2}, continuous: {last: {atk: {atk: it, times: 2}}}}
  - if: {compare: *foes, equals: 3}
    continuous: [{to: {side: opponent}, negated: true}, {silence: {by: opponent, from: field}}]
errata:
  - from: 2022-03-17
    erratum: Against three monsters it negates what the opponent activates, anywhere, and no continuous effects.
    revise: {3: {continuous: {silence: {by: opponent}}}}
