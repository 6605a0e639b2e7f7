name: Shifting Shadows
unmodelled: Columns are not modelled.
