# A Bang was left unanswered, and the world acts.
bang.lapsed: ["The moment goes by, and it is settled without you."]
# For the ledger.
bang.lapsed.deed: ["you stood by and did nothing"]
