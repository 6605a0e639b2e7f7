name: Venom Swamp
unmodelled: Its way of making stats and other effects depend on each other is not modelled.
