name: D.D. Warrior
effects:
  - {when: {battled: self}, if: {attack: on-a-card}, do: {banish: {of: battlers, kind: monster}}}
