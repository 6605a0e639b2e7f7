name: Man Eater
# It has a file so that its exact name is not taken for the nickname of Man-Eater Bug.
