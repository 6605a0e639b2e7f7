name: Blasting Fuse
unmodelled: Columns are not modelled.
