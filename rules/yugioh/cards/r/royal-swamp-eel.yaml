name: Royal Swamp Eel
effects:
  - {always: true, continuous: {synchro-only: {with: {race: Fish}}}}
