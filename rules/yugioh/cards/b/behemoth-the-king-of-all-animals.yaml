name: Behemoth the King of All Animals
unmodelled: Its change to how a summon is made or paid for is not modelled.
