name: The Unfriendly Amazon
effects:
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {tribute: {except: self}}}}
