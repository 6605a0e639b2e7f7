name: Roaring Ocean Snake
fusion: [{name: Mystic Lamp}, {name: Hyosube}]
