"""Prints Portuguese analogy questions. Its argument is the Machado corpus, which must hold every word
of the sections about form. Those about meaning are for vectors of a larger and newer text.

The pairs are model-labelled. Sections whose names start with "gram" count as syntactic, as in English.
"""

import gzip
import re
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

MIN_COUNT = 10

SECTIONS = {
    "gender-people": """homem/mulher pai/mãe filho/filha irmão/irmã tio/tia rei/rainha marido/esposa
        senhor/senhora moço/moça menino/menina noivo/noiva primo/prima sobrinho/sobrinha
        padrinho/madrinha barão/baronesa ele/ela""",
    "gram1-gender-adjectives": """bom/boa belo/bela bonito/bonita novo/nova velho/velha pequeno/pequena
        longo/longa primeiro/primeira último/última único/única rico/rica frio/fria""",
    "gram2-plural": """dia/dias noite/noites ano/anos hora/horas homem/homens mulher/mulheres mão/mãos
        carta/cartas palavra/palavras amigo/amigos livro/livros idéia/idéias flor/flores razão/razões
        papel/papéis""",
    "gram3-past-tense": """dizer/disse fazer/fez ver/viu dar/deu falar/falou entrar/entrou sair/saiu
        olhar/olhou ficar/ficou responder/respondeu ouvir/ouviu voltar/voltou pedir/pediu ler/leu""",
    "gram4-imperfect": """tem/tinha está/estava pode/podia quer/queria sabe/sabia diz/dizia faz/fazia
        vai/ia vem/vinha parece/parecia deve/devia dá/dava gosta/gostava ama/amava""",
}

MEANING = {
    "capital-world": """frança/paris itália/roma alemanha/berlim espanha/madri portugal/lisboa grécia/atenas
        china/pequim japão/tóquio inglaterra/londres rússia/moscou brasil/brasília chile/santiago peru/lima
        irlanda/dublin bélgica/bruxelas áustria/viena egito/cairo colômbia/bogotá""",
    "capital-states": """bahia/salvador ceará/fortaleza pernambuco/recife paraná/curitiba amazonas/manaus
        pará/belém goiás/goiânia alagoas/maceió sergipe/aracaju piauí/teresina""",
    "family": """avô/avó neto/neta sogro/sogra genro/nora cunhado/cunhada padrasto/madrasta namorado/namorada
        papai/mamãe pais/mães filhos/filhas irmãos/irmãs meninos/meninas""",
    "nationalities": """brasil/brasileiro portugal/português espanha/espanhol frança/francês itália/italiano
        alemanha/alemão inglaterra/inglês japão/japonês china/chinês rússia/russo grécia/grego
        méxico/mexicano argentina/argentino chile/chileno holanda/holandês""",
}


def questions(counts: Counter[str]) -> list[str]:
    lines = []
    for section, listed in (MEANING | SECTIONS).items():
        pairs = [pair.split("/") for pair in listed.split()]
        rare = [word for pair in pairs for word in pair if counts[word] < MIN_COUNT]
        if rare and section not in MEANING:
            sys.exit(f"These words occur under {MIN_COUNT} times in the corpus: {', '.join(rare)}")
        lines += [f": {section}", *(" ".join(first + second) for first, second in permutations(pairs, 2))]
    return lines


if __name__ == "__main__":
    text = gzip.decompress(Path(sys.argv[1]).read_bytes()).decode().lower()
    lines = questions(Counter(re.findall(r"\w+(?:-\w+)*", text)))
    sys.stdout.buffer.write(("\n".join(lines) + "\n").encode())
