name: Kiryu
effects:
  - {use: union, to: {name: Dark Blade}}
  - {from: spells, if: &united {is: {noted: united}}, continuous: {to: host, gain: {atk: 900, def: 900}}}
  - name: direct
    from: spells
    if: *united
    cost: [{pick: host, as: rider}, {tribute: self}]
    do: {apply: {to: {of: rider, face: up}, direct-attack: true, until: turn}}
