"""The corpus format: a sentence a line, blank lines between paragraphs, U+001C between documents."""

import re
import sys
from collections.abc import Collection, Iterable

Document = list[str]
"""A document's paragraphs."""

SENTENCE_END = re.compile(r"""[.!?…]+["'”’)]*\s+(?=[—"'“‘(\s]*(\w))""")


def sentences(paragraph: str, abbreviations: Collection[str]) -> list[str]:
    """Cuts where a capital follows a stop that ends neither an abbreviation nor an initial."""
    found, start = [], 0
    for end in SENTENCE_END.finditer(paragraph):
        last_word = re.split(r"\W", paragraph[start : end.start()])[-1]
        is_initial = len(last_word) == 1 and (last_word.isupper() or paragraph[end.start() - 2] == ".")
        shortened = end[0].strip() == "." and (is_initial or last_word.lower() in abbreviations)
        if end[1].isupper() and not shortened:
            found.append(paragraph[start : end.end()].strip())
            start = end.end()
    return [*found, paragraph[start:]]


def write(documents: Iterable[Document], abbreviations: Collection[str]) -> None:
    texts = (
        "\n\n".join("\n".join(sentences(paragraph, abbreviations)) for paragraph in document)
        for document in documents
    )
    sys.stdout.buffer.write(("\n\x1c\n".join(texts) + "\n").encode())
