"""From cards and a few plays to the smallest boards on which they happen. It knows no card by name.

`sketch` is a board in the making. `uses` stages one effect: `needs` reads from its tree what must be on the board, and
`trigger_setups` brings its event about, with the cards of `filler_cards`. `meetings` brings further cards in, and
`playing` makes the choices that are left, rules the board and takes off it what makes no difference.
"""
