name: Life Absorbing Machine
unmodelled: Looking back at each payment of an earlier turn is not modelled.
