"""The rules of play: facts, state, actions, views and the notation of records."""
