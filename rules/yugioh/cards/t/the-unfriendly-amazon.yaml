name: The Unfriendly Amazon
effects:
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {tribute: {except: self}}, forced: true}}
errata:
  - from: unknown
    erratum: Its player may let it be destroyed, though a monster could be tributed.
    revise: {1: {do: {upkeep: {tribute: {except: self}}}}}
