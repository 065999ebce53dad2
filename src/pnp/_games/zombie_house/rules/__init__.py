"""The rules of Zombie House: its numbers, state, actions, views and the notation of records."""
