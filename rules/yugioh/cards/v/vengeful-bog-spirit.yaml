name: Vengeful Bog Spirit
effects:
  - continuous: {to: {kind: monster, past: {summoned: any}}, cannot: attack}
