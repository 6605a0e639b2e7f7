name: Chain Material
unmodelled: Its change to how a summon is made or paid for is not modelled.
