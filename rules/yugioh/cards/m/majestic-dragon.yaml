name: Majestic Dragon
effects:
  - {always: true, continuous: {synchro-only: {for: {archetype: Majestic}}}}
