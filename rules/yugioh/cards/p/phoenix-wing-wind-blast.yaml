name: Phoenix Wing Wind Blast
nicknames: [pwwb, wing blast, wind blast, phoenix wing]
effects:
  - {cost: {discard: {count: 1}}, target: {side: opponent}, do: {to-deck: {of: target, side: opponent}, place: top}}
