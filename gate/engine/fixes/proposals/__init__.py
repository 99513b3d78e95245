"""One file for each kind of fix. There is no list: a proposal is any `Proposal` in a module here."""
