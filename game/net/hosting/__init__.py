"""The host's side: the room with its people, and the server that they reach it through."""
