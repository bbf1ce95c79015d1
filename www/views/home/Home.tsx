import { defaultVectors } from '../../engine/packs';
import { useLanguage, useText } from '../../i18n';
import { linkTo } from '../../state/location';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Sketch } from '../../widgets/sketches';
import { LiveMap } from './LiveMap';
import { Riddle } from './Riddle';

const SECTIONS = [
  ['lesson', ['basic', 'advanced']],
  ['simulators', ['gato', 'corpus', 'word2vec', 'explorer', 'analogies', 'bias']],
  ['practice', ['lab', 'quiz', 'homework']],
  ['teaching', ['edit', 'guide', 'packs']],
] as const;

export function Home() {
  const { home } = useText();
  const isPortuguese = defaultVectors(useLanguage()) === 'portuguese';
  const linkOf = (card: string) =>
    linkTo(card, { space: card === 'analogies' && isPortuguese ? 'portuguese' : undefined });
  return (
    <div class="page home">
      <div class="home-hero">
        <div class="stack">
          <h1>{home.title}</h1>
          <p class="large muted">{home.lead}</p>
          <div class="home-doors">
            <Button kind="primary" href={linkTo('slides/basic/1')}>
              {home.start} <Icon name="arrow" />
            </Button>
            <Button href={linkTo('guide')}>
              {home.teach} <Icon name="arrow" />
            </Button>
          </div>
        </div>
        <LiveMap />
      </div>
      <section class="home-section">
        <h2>{home.sections.riddle}</h2>
        <Riddle />
      </section>
      {SECTIONS.map(([section, cards]) => (
        <section key={section} class="home-section">
          <h2>{home.sections[section]}</h2>
          <div class="home-cards">
            {cards.map((card) => (
              <a
                key={card}
                class="panel"
                href={section === 'lesson' ? linkTo(`slides/${card}/1`) : linkOf(card)}
              >
                <Sketch of={card} />
                <h3>{home.cards[card].title}</h3>
                <p class="muted">
                  {card === 'analogies' && `${home.analogy[Number(isPortuguese)]}: `}
                  {home.cards[card].text}
                </p>
              </a>
            ))}
          </div>
        </section>
      ))}
      <p class="muted">{home.footer}</p>
    </div>
  );
}
