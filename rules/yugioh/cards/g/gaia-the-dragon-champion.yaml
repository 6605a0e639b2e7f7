name: Gaia the Dragon Champion
fusion: [{name: Gaia The Fierce Knight}, {name: Curse of Dragon}]
