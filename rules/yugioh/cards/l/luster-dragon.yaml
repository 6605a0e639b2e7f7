name: Luster Dragon
nicknames: luster
