"""The cosine of two words' TF-IDF columns, by scikit-learn."""

import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

request = json.load(sys.stdin)
vectorizer = TfidfVectorizer(analyzer=str.split)
columns = vectorizer.fit_transform(request["documents"]).T
first, second = (columns[vectorizer.vocabulary_[word]] for word in request["pair"])
print(float(cosine_similarity(first, second)[0, 0]))
