name: Flame Ghost
fusion: [{name: Skull Servant}, {name: Dissolverock}]
