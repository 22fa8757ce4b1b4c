"""Cluster trees, their majority-rule consensus, and both as Newick."""

from collections import Counter
from collections.abc import Sequence

from wordprint.comparison.result import Branch, Tree
from wordprint.numerics.arrays import Array

# R's name for Ward's update applied to the distances themselves, where scipy applies it to their squares.
STYLOS_WARD = "ward.D"


def cluster(distances: Array, method: str) -> tuple[Branch, ...]:
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    pairs = squareform(distances, checks=False)
    if method == STYLOS_WARD:
        merges = linkage(pairs**0.5, "ward")
        merges[:, 2] **= 2
    else:
        merges = linkage(pairs, method)
    return tuple(Branch((int(a), int(b)), round(height, 6), None) for a, b, height, _ in merges.tolist())


def consensus(trees: Sequence[Sequence[Branch]], leaves: int) -> tuple[Branch, ...]:
    """The clusters found in more than half of the trees. A branch's height is its count of levels above the leaves."""
    votes = Counter(members for tree in trees for members in _clusters(tree, leaves))
    tops = {1 << leaf: leaf for leaf in range(leaves)}
    heights = [0.0] * leaves
    branches: list[Branch] = []
    # Two clusters that each have a majority share a tree, so they are nested or apart.
    for members in sorted(votes, key=lambda members: (members.bit_count(), members)):
        if votes[members] * 2 > len(trees):
            children = tuple(tops.pop(top) for top in [top for top in tops if top & members])
            tops[members] = len(heights)
            heights.append(1 + max(heights[child] for child in children))
            branches.append(Branch(children, heights[-1], round(votes[members] / len(trees), 4)))
    return tuple(branches)


def _clusters(tree: Sequence[Branch], leaves: int) -> list[int]:
    """Each branch's leaves, as the bits of a number."""
    members = [1 << leaf for leaf in range(leaves)]
    for branch in tree:
        members.append(sum(members[child] for child in branch.children))
    return members[leaves:]


def with_newick(branches: tuple[Branch, ...], labels: Sequence[str]) -> Tree:
    """Inner nodes of a consensus tree are labelled with their support; other trees have branch lengths."""
    parts = {leaf: "'" + " ".join(label.split()).replace("'", "''") + "'" for leaf, label in enumerate(labels)}
    heights = [0.0] * len(labels)
    for branch in branches:
        if branch.support is None:
            inner = ",".join(f"{parts.pop(child)}:{branch.height - heights[child]:.6g}" for child in branch.children)
            parts[len(heights)] = f"({inner})"
        else:
            parts[len(heights)] = f"({','.join(map(parts.pop, branch.children))}){branch.support:g}"
        heights.append(branch.height)
    return Tree(branches, parts[len(heights) - 1] + ";")
