name: Call of Darkness
effects:
  - continuous: {player: both, cannot: activate-card, to: {from: anywhere, side: both, name: Monster Reborn, hidden: true}}
  - automatic: true
    from: field
    if: {exists: &reborn {kind: monster, past: {summoned: any, by-card: {card: {name: Monster Reborn}}, within: face-up}}}
    do: {send: {<<: *reborn, count: all}}
