"""The rules of Vampire Radar: its numbers, state, actions, views and the notation of records."""
