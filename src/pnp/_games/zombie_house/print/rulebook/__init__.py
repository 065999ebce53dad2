"""The printed rules, which are put together from the deck, the cast and the house rules."""
