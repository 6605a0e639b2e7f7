name: Ancient Telescope
effects:
  - do: {look: {top: 5, side: opponent}}
