"""Prints the prose of the English Wikipedia articles in gensim's test data."""

import bz2
import html
import re
from collections.abc import Iterator

import corpus
import mwparserfromhell
from gensim.corpora.wikicorpus import extract_pages
from gensim.test.utils import datapath
from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

DUMP = "enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"
ABBREVIATIONS = {"mr", "mrs", "dr", "st", "jr", "sr", "vs", "v", "mt", "gen", "brig", "col", "lt", "prof"}

APPENDIX = re.compile(
    r"^==\s*(see also|references|notes|footnotes|further reading|external links|bibliography|sources)\b",
    re.IGNORECASE | re.MULTILINE,
)
# Cut before parsing: one unbalanced quote inside them makes the parser return the whole block as text.
BLOCKS = re.compile(
    r"<!--.*?-->|<ref[^>]*/>|<(ref|math|gallery|timeline|source|syntaxhighlight|pre|imagemap)\b.*?</\1\s*>",
    re.IGNORECASE | re.DOTALL,
)
INNERMOST_TABLE = re.compile(r"^[: ]*\{\|(?:(?!^[: ]*\{\|).)*?^ *\|\}", re.MULTILINE | re.DOTALL)
NOT_A_TEXT_LINK = re.compile(r"(file|image|category|[a-z]{2,3}(-[a-z]+)*):\S|(file|image):", re.IGNORECASE)
NOT_PROSE = re.compile(r"^[|!]|\bISBN\b|\[\[")
INLINE_TEMPLATES = {"lang", "nowrap", "transl", "small", "smaller", "sc", "angbr", "vr"}


def template_text(template: Template) -> str:
    """Keeps the few templates that stand for words of the sentence around them."""
    name = str(template.name).strip().lower()
    values = [plain(parameter.value).strip() for parameter in template.params if not parameter.showkey]
    if not values:
        return " – " if "dash" in name or name == "snd" else " " if name == "nbsp" else ""
    if name == "convert":
        is_range = len(values) > 3 and values[1] in {"to", "and", "by", "or", "-", "–"}
        return " ".join(values[: 4 if is_range else 2])
    if name == "as of":
        return f"{'as' if template.has('lc') else 'As'} of {values[0]}"
    return values[-1] if name in INLINE_TEMPLATES else ""


def node_text(node: Node) -> str:
    if isinstance(node, Text | HTMLEntity):
        return html.unescape(str(node))
    if isinstance(node, Wikilink):
        return "" if NOT_A_TEXT_LINK.match(str(node.title).strip()) else plain(node.text or node.title)
    if isinstance(node, ExternalLink):
        return plain(node.title) if node.title else ""
    if isinstance(node, Template):
        return template_text(node)
    if isinstance(node, Tag):
        return " " if node.self_closing or node.tag == "table" else plain(node.contents)
    return ""


def plain(code: Wikicode) -> str:
    return "".join(node_text(node) for node in code.nodes)


def tidy(line: str) -> str:
    """Closes the holes that removed pronunciations and formulas leave."""
    line = re.sub(r"\([\s,;:]*(or)?[\s,;:]*\)", "", " ".join(line.split()))
    line = re.sub(r"(?<=\()[\s,;:]+|[\s,;:]+(?=\))|\s+(?=[,;:.](\s|$))", "", line)
    return " ".join(line.split()).lstrip(",;:. ")


def paragraphs(markup: str) -> corpus.Document:
    markup = BLOCKS.sub("", APPENDIX.split(markup)[0])
    while INNERMOST_TABLE.search(markup):
        markup = INNERMOST_TABLE.sub("", markup)
    text = plain(mwparserfromhell.parse(re.sub(r"'{2,}|__[A-Z]+__", "", markup)))
    lines = (tidy(line) for line in text.splitlines())
    return [line for line in lines if re.search(r"[^\W\d]{2}", line) and not NOT_PROSE.search(line)]


def articles() -> Iterator[corpus.Document]:
    with bz2.open(datapath(DUMP)) as dump:
        for _title, markup, _id in extract_pages(dump, filter_namespaces=("0",)):
            if markup and not markup.lower().startswith("#redirect"):
                yield paragraphs(markup)


if __name__ == "__main__":
    corpus.write(articles(), ABBREVIATIONS)
