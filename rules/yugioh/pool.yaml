# The printed facts of every card in the Edison pool. A card that is defined in `cards` never comes from this table.
pool:
  table: cards/pool.csv
  rulings: https://edisonrul.ing/cards/{initial}/{page}.html
