name: Elemental HERO Storm Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Air Hummingbird}, {name: Neo-Spacian Aqua Dolphin}]
effects:
  - {name: destroy, limit: turn, do: {destroy: {kind: [spell, trap], count: all}}}
  - {use: neos-fusion}
  - name: shuffle
    when: {returned: self, to: extra, by-card: {card: {name: Elemental HERO Storm Neos}}}
    from: extra
    do: {to-deck: {from: field, count: all}}
