"""What can be said about a run or a heuristic: verdicts, audits and experiments."""
