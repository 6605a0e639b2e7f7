name: Rampaging Rhynos
unmodelled: Columns are not modelled.
