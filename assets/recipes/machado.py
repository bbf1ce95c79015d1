"""Prints a million words of Machado de Assis, novels first. Its argument is NLTK's `machado` folder."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import corpus

WORDS = 1_000_000
SHORTEST_DOCUMENT = 50
ABBREVIATIONS = {"sr", "sra", "srs", "dr", "exa", "ex", "exmo", "revma", "mr", "mrs", "mme", "fr", "cap"}

SOURCE_NOTE = re.compile(r"Publicado (originalmente|em volume)")
HEADING = re.compile(
    r"(?i:cap[íi]tulo (primeiro|[ivxlc]+)\b.{0,80}|índice|fim|advertência.{0,20}|prólogo.{0,20})"
    r"|(\d{4} )?\d+\S? de [a-zç]+( de \d{4})?"
)
SIGNATURE = re.compile(r"(?i)(M\. (de )?A\.|Machado de Assis\.?)( \d{4}\.)?")


def paragraphs(file: Path) -> list[str]:
    """Unwraps the lines, and drops the edition's notes, which end by saying where the work came out."""
    text = file.read_text(encoding="cp1252").replace("--", "—")
    found = [" ".join(block.split()) for block in re.split(r"\n\s*\n", text)]
    found = [paragraph for paragraph in found if re.search(r"\w", paragraph)]
    last_note = max(i for i, paragraph in enumerate(found[:12]) if SOURCE_NOTE.match(paragraph))
    return [paragraph for paragraph in found[last_note + 1 :] if not SIGNATURE.fullmatch(paragraph)]


def is_heading(paragraph: str, follows_heading: bool) -> bool:
    in_capitals = paragraph.isupper() and paragraph[0].isalpha() and not paragraph.endswith((".", "”"))
    subtitle = follows_heading and (paragraph.isupper() or (len(paragraph) < 40 and paragraph[-1].isalpha()))
    return in_capitals or subtitle or bool(HEADING.fullmatch(paragraph))


def count_words(document: corpus.Document) -> int:
    return sum(len(re.findall(r"\w+(?:[-'’]\w+)*", paragraph)) for paragraph in document)


def chapters(file: Path) -> Iterator[corpus.Document]:
    chapter: corpus.Document = []
    heading = True
    for paragraph in paragraphs(file):
        heading = is_heading(paragraph, follows_heading=heading)
        if not heading:
            chapter.append(paragraph)
        elif count_words(chapter) >= SHORTEST_DOCUMENT:
            yield chapter
            chapter = []
    if chapter:
        yield chapter


def works(folder: Path) -> Iterator[corpus.Document]:
    words = 0
    for file in sorted(folder.glob("romance/*.txt")) + sorted(folder.glob("contos/*.txt")):
        for chapter in chapters(file):
            words += count_words(chapter)
            yield chapter
        if words >= WORDS:
            return
    sys.exit(f"{folder} holds only {words} words in romance/ and contos/: is it NLTK's machado corpus?")


if __name__ == "__main__":
    corpus.write(works(Path(sys.argv[1])), ABBREVIATIONS)
