"""The heuristic laboratory: verdict, audit, proof, relaxation and experiments."""
