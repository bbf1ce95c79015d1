import { wording } from '../wording';

export const guideText = wording({
  en: {
    title: 'Teacher’s guide',
    lead: 'Two classes, each a deck and a lab. Students need vectors, the cosine and the bag of words; the second class also uses the chain rule. Short of time? Teach the basic deck and set its lab as homework.',
    print: 'Print',
    slides: 'slides',
    lab: 'Lab, in pairs',
    total: 'Total',
    handout: 'Reading page and handout',
    sections: [
      {
        title: 'The day before',
        points: [
          'Read the deck as one page. Printed, it is the handout.',
          'On the classroom computer, open *Data* and store everything. The site then works with no network. Ask students to do the same at home.',
          'Under *Share*, enter the site’s public address, so that QR codes work on their phones.',
          'Under Data, press Prepare for class. Put *tiquira.html* on a USB stick as a fallback.',
        ],
      },
      {
        title: 'In class',
        points: [
          'The clicker, the arrows and Space go through a figure’s steps and then to the next slide.',
          'S opens the presenter window, with notes and a timer. Drag the slides to the projector and press F.',
          'Q shows a QR code for the exact state on screen. B blanks it, Esc lists the slides, ? lists the keys.',
          'Take a vote at every prediction before you reveal it.',
        ],
      },
      {
        title: 'Afterwards',
        points: [
          'Set the quiz and tasks 1–4 after the first class, and tasks 5–8 after the second.',
          'Each student saves one file with all their answers, and sends it to you. Nothing is uploaded.',
          'The quiz explains every mistake and can be retaken, so treat it as practice. Mark the written answers.',
        ],
      },
      {
        title: 'Hosting',
        points: [
          'Build with *cargo xtask build* and copy the *dist* folder to any static host, such as GitHub Pages. There is no server program and no account.',
          'With no host, hand out *dist/tiquira.html*: it opens on a computer, lab included, but not on an iPhone.',
          'To put a simulator in your own page or slides, use *Share*, then *Copy embed code*.',
        ],
      },
    ],
  },
  pt: {
    title: 'Guia do professor',
    lead: 'São duas aulas, cada uma com slides e laboratório. A turma precisa conhecer vetores, cosseno e bag-of-words; a segunda aula usa também a regra da cadeia. Tempo curto? Dê a trilha básica e passe o laboratório para casa.',
    print: 'Imprimir',
    slides: 'slides',
    lab: 'Laboratório, em duplas',
    total: 'Total',
    handout: 'Página única e apostila',
    sections: [
      {
        title: 'Na véspera',
        points: [
          'Leia a trilha em página única. Impressa, ela é a apostila.',
          'No computador da sala, abra *Dados* e guarde tudo: o site passa a funcionar sem rede. Peça à turma que faça o mesmo em casa.',
          'Em *Compartilhar*, informe o endereço público do site, para que os QR codes abram nos celulares.',
          'Em Dados, aperte Preparar para a aula. Leve o *tiquira.html* num pendrive, por garantia.',
        ],
      },
      {
        title: 'Durante a aula',
        points: [
          'O passador, as setas e o espaço percorrem os passos da figura e depois trocam de slide.',
          'S abre a janela do apresentador, com anotações e cronômetro. Arraste os slides para o projetor e aperte F.',
          'Q mostra o QR code do ponto exato. B apaga a tela, Esc lista os slides e ? lista as teclas.',
          'A cada palpite, faça uma votação antes de revelar.',
        ],
      },
      {
        title: 'Depois',
        points: [
          'Passe o quiz e as tarefas 1 a 4 após a primeira aula, e as tarefas 5 a 8 após a segunda.',
          'Cada estudante baixa um arquivo com todas as respostas e entrega a você. O site não envia nada.',
          'O quiz explica cada erro e pode ser refeito: use como treino. Para dar nota, leia as respostas escritas.',
        ],
      },
      {
        title: 'Hospedagem',
        points: [
          'Gere o site com *cargo xtask build* e copie a pasta *dist* para qualquer hospedagem estática, como o GitHub Pages. Não há programa no servidor nem cadastro.',
          'Sem hospedagem, distribua o *dist/tiquira.html*: abre no computador, com laboratório e tudo, mas não no iPhone.',
          'Para pôr um simulador na sua página ou nos seus slides, copie o código de incorporação em *Compartilhar*.',
        ],
      },
    ],
  },
});
