name: Senet Switch
unmodelled: Columns are not modelled.
