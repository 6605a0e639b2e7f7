name: Flame Ogre
limits: no-special-summon
effects:
  - {when: {summoned: self, how: normal}, do: {draw: 1}}
