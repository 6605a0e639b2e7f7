name: D.D. Assailant
nicknames: [dda, assailant, dd assailant]
effects:
  - {when: {battled: self}, if: {is: {doomed: true}}, do: {banish: battlers}}
