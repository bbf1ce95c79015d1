import { signed } from '../../../i18n/format';
import { Bias } from '../../../views/bias/Bias';
import { BiasChart } from '../../../views/bias/BiasChart';
import { biasFacts } from '../../facts';
import { borrowed } from '../../figures/Borrowed';
import { Erasure } from '../../figures/Erasure';
import { type Stage, slide } from '../../slide';

export const bias: Stage = {
  name: { pt: 'Viés', en: 'Bias' },
  slides: [
    slide({
      minutes: 5,
      ...borrowed((vectors) => <BiasChart vectors={vectors} />),
      facts: biasFacts,
      pt: {
        title: 'Uma régua para o estereótipo',
        line: 'Em inglês, os nomes destas profissões não têm gênero. Nos vetores, têm.',
        text: ({
          she,
          he,
        }) => `Pares como *he* e *she*, ou *father* e *mother*, diferem sobretudo no gênero. A média dessas
          diferenças dá uma direção, e o cosseno de qualquer palavra com ela diz para que lado a palavra pende. Entre as
          profissões, os extremos são *${she.word}* (${signed(she.lean)}) e *${he.word}* (${signed(he.lean)}).

          É a hipótese distribucional funcionando: o texto fala de umas e de outros em papéis diferentes, e o vetor
          registra (Bolukbasi e colegas, 2016; Caliskan, Bryson e Narayanan, 2017). Um filtro de currículos feito com ele
          repetiria o padrão sem que ninguém o tivesse programado.`,
        notes:
          'Peça que ordenem três profissões antes de olhar. Se a turma acerta, de onde veio o palpite? O gráfico descreve o corpus, e não as pessoas.',
      },
      en: {
        title: 'A ruler for stereotypes',
        line: 'These job titles have no gender in English. In the vectors, they do.',
        text: ({
          she,
          he,
        }) => `Pairs like *he* and *she*, or *father* and *mother*, differ mainly in gender. The mean of those
          differences is a direction, and any word’s cosine with it tells which way the word leans. Among the jobs, the
          extremes are *${she.word}* (${signed(she.lean)}) and *${he.word}* (${signed(he.lean)}).

          This is the distributional hypothesis at work: text casts women and men in different roles, and the vector takes
          note (Bolukbasi and colleagues, 2016; Caliskan, Bryson and Narayanan, 2017). A CV filter built on it would repeat
          the pattern without anyone having programmed it in.`,
        notes:
          'Have them rank three jobs before they look. If the class gets it right, where did their guess come from? The chart describes the corpus, not people.',
      },
    }),
    slide({
      minutes: 3,
      figure: Bias,
      steps: [2, 2],
      pt: {
        title: 'A régua também erra',
        line: 'Troque o par que define a direção, e a mesma palavra muda de lugar.',
        text: `Nenhum par difere só no gênero: *man* também quer dizer “ser humano”, e *queen* é nome de banda. Cada par,
          sozinho, dá uma régua diferente. A média reduz esse ruído, mas não o elimina.

          A palavra medida também tem seus outros usos: *captain* pode pender para um lado por causa das páginas de
          esporte. Confie no padrão que resiste à troca de pares, e desconfie da segunda casa decimal.`,
        notes:
          'Procure uma palavra que troque de lado conforme o par, e outra que nunca troque. A tarefa 6 continua daqui.',
      },
      en: {
        title: 'The ruler has errors of its own',
        line: 'Change the pair that defines the direction, and the same word moves.',
        text: `No pair differs in gender alone: *man* also means humankind, and *queen* is a rock band. Each pair by itself
          gives a different ruler. Averaging reduces that noise without removing it.

          The word being measured has other uses too: *captain* may lean one way because of the sports pages. Trust a
          pattern that survives a change of pairs, and distrust the second decimal place.`,
        notes:
          'Look for a word that changes sides with the pair, and one that never does. Homework task 6 picks up from here.',
      },
    }),
    slide({
      minutes: 4,
      figure: Erasure,
      steps: [1, 3],
      pt: {
        title: 'Apagar a direção resolve?',
        line: 'A régua passa a marcar zero, mas cada palavra continua andando com a mesma turma.',
        text: `Uma proposta natural é subtrair de cada vetor sua componente na direção de gênero. Depois disso toda palavra
          marca zero, por construção.

          Só que era uma dimensão entre dezenas. Os vizinhos de cada profissão continuam sendo, em média, palavras que
          pendiam para o mesmo lado que ela, e Gonen e Goldberg (2019) mostraram que um classificador recupera o
          agrupamento. Quebramos o termômetro, e a febre ficou. Não há conserto
          geral conhecido: é preciso medir o efeito no sistema que vai usar os vetores.`,
        notes:
          'No segundo passo, pergunte se o problema acabou. No terceiro, veja com a turma quais pontos voltaram para o seu lado. Abra a discussão: em que aplicações isso causa dano, e quem deveria verificar?',
      },
      en: {
        title: 'Does erasing the direction fix it?',
        line: 'The ruler now reads zero, but every word keeps much the same company.',
        text: `A natural proposal is to subtract from each vector its component along the gender direction. After that every
          word reads zero, by construction.

          But that was one dimension among dozens. On average, each job’s neighbours are still words that leaned its
          way, and Gonen and Goldberg (2019) showed that a classifier can recover the grouping.
          We have broken the thermometer and kept the fever. No general fix is known: the
          effect has to be measured in whatever system uses the vectors.`,
        notes:
          'At the second step, ask whether the problem is solved. At the third, see which dots went back to their own side. Open the floor: in which applications does this do harm, and who should be checking?',
      },
    }),
  ],
};
