name: Flower Wolf
fusion: [{name: Silver Fang}, {name: Darkworld Thorns}]
