# `inspire` gives one of each.
inspire.verb: [abandon]
inspire.noun: [debt]
