# Model-labelled from the reading's two answers.
id: yugioh-sirocco-alone
title: A lone Sirocco cannot use its effect, on the usual reading
question: Can Sirocco use its effect when it is the only Blackwing on the field?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn]}
play:
  - {activate: Sirocco}
expect: {answer: no, verdict: illegal, stopped_at: 1, depends_on: [empty-gain]}
---
id: yugioh-sirocco-alone-allowed
title: Read the other way, a lone Sirocco activates and gains nothing
question: If a lone Sirocco may use its effect, what is its ATK afterwards?
asks: {atk: Sirocco}
ruleset: [ygo-2009, edison, modern]
source: https://github.com/ProjectIgnis/CardScripts
readings: {empty-gain: allowed}
A: {monsters: [Blackwing - Sirocco the Dawn]}
play:
  - {activate: Sirocco}
expect:
  value: 2000
  chains: [[Sirocco]]
  A: {monsters: [{card: Sirocco, atk: 2000}]}
