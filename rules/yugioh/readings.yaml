format: 2
readings:
  empty-gain:
    question: Can Sirocco use its effect when no other Blackwing is there to add any ATK?
    value: forbidden
    answers:
      forbidden: An effect that adds up the ATK of other monsters cannot be activated when there are none.
      allowed: An effect that adds up the ATK of other monsters can be activated when there are none, and adds nothing.
    reason: It could do nothing, which bars any other optional effect. No ruling on the card says so, and ocgcore allows it.
    source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html; https://github.com/ProjectIgnis/CardScripts
