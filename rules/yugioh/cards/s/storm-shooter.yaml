name: Storm Shooter
unmodelled: Columns are not modelled.
