name: Charubin the Fire Knight
fusion: [{name: Monster Egg}, {name: Hinotama Soul}]
