name: Weather Report
unmodelled: A second battle phase in one turn is not modelled.
