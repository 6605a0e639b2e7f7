name: Dragon Seeker
effects:
  - {when: {summoned: self, how: [normal, flip]}, target: {race: Dragon}, do: {destroy: {of: target, race: Dragon}}}
