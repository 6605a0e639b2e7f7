name: Needlebug Nest
effects:
  - do: {mill: 5}
