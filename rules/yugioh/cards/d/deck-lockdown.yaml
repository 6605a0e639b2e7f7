name: Deck Lockdown
needs-history: how many standby phases it has stayed for
effects:
  - continuous:
      - {player: both, cannot: search}
      - {player: both, cannot: special-summon, to: {from: deck, side: both}}
  - {automatic: true, always: true, when: {standby-phase: you}, if: {compare: own-turns, equals: 2}, do: {destroy: self}}
