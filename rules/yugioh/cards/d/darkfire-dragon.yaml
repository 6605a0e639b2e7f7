name: Darkfire Dragon
fusion: [{name: Firegrass}, {name: Petit Dragon}]
