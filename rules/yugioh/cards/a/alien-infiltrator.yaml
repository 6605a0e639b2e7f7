name: Alien Infiltrator
unmodelled: Columns are not modelled.
