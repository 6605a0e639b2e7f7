name: Dark Voltanis
effects:
  - name: summon
    whenever: {resolved: any, by-card: {by: you, card-activation: true, card: {subtype: counter}}}
    from: hand
    if: {not: {during: damage-step}}
    optional: true
    cost: {tribute: {attribute: DARK}}
    do: {special-summon: self, with: {note: own-effect}}
  - {name: destroy, when: {summoned: self, how: special}, if: {is: {noted: own-effect}}, target: {from: field}, do: {destroy: target}}
