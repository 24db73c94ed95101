# The response that knowing a secret of {a}'s opens in an improvised Bang. It ends the matter your way, and turns {a} against you.
leverage.label: ["Tell {a} what you know about {a.them}"]
leverage.text: ["You say it quietly. {a} gives way on every point, and does not look at you again."]
leverage.deed: ["you used {a.s} secret to get your way"]
