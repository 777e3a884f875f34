"""The classic game in compiled code, which plays about thirty times as many rounds as the engine.

It is a second copy of the plainer rules and of the expert's features, kept only for speed.
`tests/game/bots/test_drill.py` holds it to the real ones, move by move.
"""
