name: Proto-Cyber Dragon
effects:
  - continuous: {becomes: {name: Cyber Dragon}}
