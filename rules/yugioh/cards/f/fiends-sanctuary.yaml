name: Fiend's Sanctuary
effects:
  - do: {summon-token: Metal Fiend Token}
