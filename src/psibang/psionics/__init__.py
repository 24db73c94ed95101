"""The psionic resolution core: one contract, and a folder for each rule system."""
