"""An alpha-beta of your own, for an exercise tree.

Save this file after any change, and Search Explorer searches again.

    node.is_leaf    whether it has no children
    node.value      a leaf's number, for MAX
    node.children   the nodes below it, from the left
    node.is_max     whether MAX is to move
"""

from math import inf


def alphabeta(node, alpha=-inf, beta=inf):
    """Return the node's value. What goes wrong if a child is not given alpha and beta?"""
    if node.is_leaf:
        return node.value
    best = -inf if node.is_max else inf
    for child in node.children:
        value = alphabeta(child, alpha, beta)
        if node.is_max:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best
