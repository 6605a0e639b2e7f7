name: Bickuribox
fusion: [{name: Crass Clown}, {name: Dream Clown}]
