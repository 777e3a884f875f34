"""The game put into words: for labels, the line under the piles, the log and speech."""
