name: Level Up!
effects:
  - cost: {send: {side: you, kind: monster, archetype: LV}}
    do: {special-summon: {from: [hand, deck], mentioned-by: paid}, ignoring: conditions}
