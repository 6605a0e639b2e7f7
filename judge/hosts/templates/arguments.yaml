# What each argument means, in whichever tool has it.
scenario: >-
  One scenario, in the format that the description of `run` gives: an object, YAML text, or the path of a file.
  Give {} to be sent the format.
ruleset: >-
  One or more of: {{ games | map(attribute="name") | join(", ") }}; or the path of a ruleset file. It replaces a
  scenario's own. With no scenario, leaving it out means all of them, and a much longer result.
question: The question in English, as the player put it, with the cards named.
card: A card's name, nickname or passcode.
cards: One to four cards, each by name, nickname or passcode. A stand-in will do.
at: A timing point to pass on to first, as listed in the description of `run`.
id: The id or number of one scenario in a file of several.
words: A few words, such as card names or a rules term.
limit: The most results to give.
name: A card, a rule's id, a timing point, a term, a stored ruling's id, a reading, a setting or a ruleset.
