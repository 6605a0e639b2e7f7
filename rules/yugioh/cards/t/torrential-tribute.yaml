name: Torrential Tribute
nicknames: [torrential, tt]
effects:
  - {when: summoned, do: {destroy: {kind: monster, count: all}}}
