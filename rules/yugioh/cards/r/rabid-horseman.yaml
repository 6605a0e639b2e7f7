name: Rabid Horseman
fusion: [{name: Battle Ox}, {name: Mystic Horseman}]
