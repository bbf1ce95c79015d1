import type * as english from '../../en/lesson/mistakes';

export const mistakes: typeof english.mistakes = {
  figure: (about) => `Não existe figura em “${about}”.`,
  steps: (about) => `A figura “${about}” não tem esse passo.`,
  fact: (about) => `Não existe o valor “${about}”.`,
  factArguments: (about) => `O valor “${about}” pede outros argumentos. O menu Valor traz um exemplo.`,
  factFailed: (about) => `Não dá para calcular ${about}: falta uma das palavras no texto ou nos vetores.`,
  slide: (about) => `O curso original não tem o slide ou a questão “${about}”.`,
  noRightOption: (_) => 'Esta questão não tem opção certa. Marque uma com “- [x]”.',
  repeatedId: (about) => `O identificador “${about}” já foi usado.`,
  attribute: (about) => `“${about}” não quer dizer nada num título.`,
  minutes: (about) => `“${about}” não é um número de minutos.`,
  div: (about) => `“::: ${about}” não aparece. Use notes, reading ou written.`,
  unclosed: (about) => `Falta o “:::” que fecha “::: ${about}”.`,
  link: (about) => `“${about}” não vira link. Um link começa com #/, https://, http:// ou mailto:.`,
  picture: (about) => `O curso não tem a imagem “${about}”.`,
  foreignPicture: (about) => `“${about}” não é baixada. Salve a imagem e insira-a.`,
  ownItem: (about) => `Esta figura usa “${about}”, que só este navegador tem.`,
  tex: (about) => `${about} não é uma fórmula TeX válida.`,
  vectors: (about) => `Não existem vetores chamados “${about}”. Escreva glove, portuguese ou starter.`,
  check: (about) => `Não existe a conferência “${about}”.`,
};
