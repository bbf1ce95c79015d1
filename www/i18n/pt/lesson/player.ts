import type * as english from '../../en/lesson/player';
import { significant, whole } from '../../format';
import { counted } from '../../wording';

export const player: typeof english.player = {
  noSlide: (link) => `O slide “${link}” não existe; a aula abriu do começo.`,
  stages: 'Etapas da aula',
  position: (number, count) => `Slide ${number} de ${count}`,
  back: 'Voltar',
  forward: 'Avançar',
  space: 'Espaço',
  commands: {
    overview: 'Todos os slides',
    fullScreen: 'Tela cheia',
    blank: 'Apagar a tela',
    share: 'QR code deste ponto',
    presenter: 'Janela do apresentador',
    reset: 'Recomeçar o slide',
    first: 'Primeiro slide',
    last: 'Último slide',
    help: 'Teclas e ferramentas',
  },
  read: 'Ler em página única ou imprimir',
  home: 'Início',
  unblank: 'A tela está apagada. Aperte B para voltar ao slide.',
  popupBlocked: 'O navegador bloqueou a janela do apresentador. Libere os pop-ups e aperte S de novo.',
  noCourse: 'Esse curso não está neste navegador.',
  empty: 'Este curso ainda não tem slides.',
  edit: 'Editar o curso',
  elsewhere: {
    private: 'A turma não vê esta tela e continua na aula.',
    shared: 'A turma também vê esta tela.',
    back: 'Voltar aos slides',
  },
  start: {
    about: (slides, minutes) => `${counted(slides, 'slide')} · ${whole(minutes)} min`,
    play: 'Começar a aula',
    simulators: 'Todos os simuladores do Tiquira',
  },
  presenter: {
    notes: 'Anotações',
    next: 'Próximo slide',
    end: 'Este é o último slide.',
    timer: 'Tempo de aula',
    pause: 'Pausar o cronômetro',
    resume: 'Retomar o cronômetro',
    restart: 'Zerar o cronômetro',
    plan: (from, to) => `Previsto: do minuto ${significant(from)} ao ${significant(to)}`,
    alone: 'Nenhuma janela de projeção está acompanhando. Abra os slides e aperte S por lá.',
  },
  reading: {
    slides: 'Ver em slides',
    print: 'Imprimir a apostila',
    withCode: 'Com o Python',
    preparing: 'Preparando as figuras…',
    retry: (gaps) => `${gaps === 1 ? 'Falta uma figura' : `Faltam ${gaps} figuras`}: tentar de novo`,
    lastStep: ', no último passo',
    openSlide: (number) => `Slide ${number}`,
  },
};

export const guide: typeof english.guide = {
  print: 'Imprimir',
  slides: 'slides',
  lab: 'Laboratório, em duplas',
  total: 'Total',
  handout: 'Página única e apostila',
};
