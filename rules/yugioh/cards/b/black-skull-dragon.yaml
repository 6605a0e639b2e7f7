name: Black Skull Dragon
fusion: [{name: Summoned Skull}, {name: Red-Eyes Black Dragon}]
