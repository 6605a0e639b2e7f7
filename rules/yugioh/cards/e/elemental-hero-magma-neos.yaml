name: Elemental HERO Magma Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Flare Scarab}, {name: Neo-Spacian Grand Mole}]
effects:
  - use: neos-fusion
  - continuous: {gain: {atk: {count: {from: field}, times: 400}}}
  - name: eruption
    when: {returned: self, to: extra, by-card: {card: {name: Elemental HERO Magma Neos}}}
    from: extra
    do: {to-hand: {from: field, count: all}}
