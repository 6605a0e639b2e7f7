name: Instant Neo Space
effects:
  - {use: equip-spell, to: {subtype: fusion, mentions: {name: Elemental HERO Neos}}}
  - continuous: {to: {of: host, not: {name: [Rainbow Neos, Elemental HERO Marine Neos]}}, effects-of: {card: self, named: return}}
  - {automatic: true, always: true, when: {leaves-field: host}, do: {apply: {note: left-behind, anywhere: true, until: turn}}}
  - name: summon
    whenever: {destroyed: self, cause: rule}
    from: [graveyard, banished]
    if: {is: {noted: left-behind}}
    optional: true
    do: {special-summon: {from: [hand, deck, graveyard], name: Elemental HERO Neos}}
  - {use: neos-may-stay}
