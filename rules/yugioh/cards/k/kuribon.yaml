name: Kuribon
unmodelled: Its change to which monsters attack, or to how a battle is fought, is not modelled.
