name: Majestic Star Dragon
unmodelled: Copying or altering another card's effect or cost in this way is not modelled.
