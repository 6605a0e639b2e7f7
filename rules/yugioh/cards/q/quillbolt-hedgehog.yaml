name: Quillbolt Hedgehog
nicknames: quillbolt
effects:
  - from: graveyard
    if: &tuner {exists: {side: you, kind: monster, subtype: tuner}}
    do: {special-summon: self, if: *tuner, required: true, with: {instead: {of: leaving-the-field, goes: banished}}}
