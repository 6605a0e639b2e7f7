name: St. Joan
fusion: [{name: The Forgiving Maiden}, {name: Darklord Marie}]
