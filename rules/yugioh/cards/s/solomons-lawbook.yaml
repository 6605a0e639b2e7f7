name: Solomon's Lawbook
effects:
  - do: {skip: standby}
