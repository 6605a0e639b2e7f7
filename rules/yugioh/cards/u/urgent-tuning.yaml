name: Urgent Tuning
effects:
  - {during: battle, do: {synchro-summon: {subtype: synchro}}}
