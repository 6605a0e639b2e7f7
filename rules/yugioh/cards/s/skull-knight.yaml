name: Skull Knight
fusion: [{name: Tainted Wisdom}, {name: Ancient Brain}]
