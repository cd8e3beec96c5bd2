"""All that knows how earlier releases wrote this game: for their saves, and for playing with them.

Today's values are first made plain, which is `shapes-2`. Release 1.0's JSON is made from the plain ones.
"""
