name: An Unfortunate Report
effects:
  - do: {repeat-battle-phase: opponent}
