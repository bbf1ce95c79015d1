"""scikit-learn's PCA and t-SNE of some vectors, and its verdict on the t-SNE maps that we made of them."""

import json
import sys

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE, trustworthiness
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

Points = NDArray[np.float64]

request = json.load(sys.stdin)
vectors: Points = normalize(np.array(request["vectors"]))


def nearest(points: Points) -> NDArray[np.intp]:
    return np.ravel(NearestNeighbors(n_neighbors=1).fit(points).kneighbors(return_distance=False))


def quality(points: Points) -> dict[str, float]:
    kept = int(np.sum(nearest(points) == nearest(vectors)))
    return {"kept": kept, "trustworthiness": float(trustworthiness(vectors, points))}


def tsne(seed: int) -> Points:
    """Started from PCA, scikit-learn ignores its seed, but the order of the words changes its map."""
    order = np.random.default_rng(seed).permutation(len(vectors))
    points: Points = TSNE(perplexity=request["perplexity"], init="pca", random_state=seed).fit_transform(
        vectors[order]
    )
    return points[np.argsort(order)]


pca = PCA(n_components=2, svd_solver="full").fit(vectors)
result = {
    "pca": {
        "points": pca.transform(vectors).tolist(),
        "variance": float(pca.explained_variance_ratio_.sum()),
        **quality(pca.transform(vectors)),
    },
    "tsne": [quality(tsne(seed)) for seed in range(len(request["maps"]))],
    "ours": [quality(np.array(points)) for points in request["maps"]],
}
json.dump(result, sys.stdout)
