name: Needle Wall
unmodelled: Columns are not modelled.
