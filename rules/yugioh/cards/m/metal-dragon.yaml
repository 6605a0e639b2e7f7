name: Metal Dragon
fusion: [{name: "Steel Ogre Grotto #1"}, {name: Lesser Dragon}]
