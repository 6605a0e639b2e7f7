name: Gene-Warped Warwolf
nicknames: [warwolf, gene-warped]
