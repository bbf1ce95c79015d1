"""LSA by scikit-learn. Reads {documents, words, rows, dimensions}; prints the cosines among those rows."""

import json
import sys

from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

request = json.load(sys.stdin)
tf_idf = TfidfVectorizer(vocabulary=request["words"], token_pattern=r"\S+").fit_transform(
    request["documents"]
)
svd = TruncatedSVD(request["dimensions"], algorithm="arpack", random_state=0).fit(tf_idf)
vectors = svd.components_.T * svd.singular_values_
json.dump(cosine_similarity(vectors[request["rows"]]).ravel().tolist(), sys.stdout)
