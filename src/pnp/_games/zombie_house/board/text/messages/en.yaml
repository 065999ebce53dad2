"that is fine; those with furniture are {}": that is fine; for furniture, choose another Kind of room
