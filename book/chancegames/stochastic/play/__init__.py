"""The Markov chain that fixed strategies leave, and the questions that are put to it."""
