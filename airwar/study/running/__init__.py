"""How any study gets its runs done: trials, executors, and a ledger to resume from."""
