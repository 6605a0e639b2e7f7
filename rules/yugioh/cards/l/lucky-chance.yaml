name: Lucky Chance
unmodelled: A second call on the coin of another card's effect is not modelled.
