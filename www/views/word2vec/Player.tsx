import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RunSummary } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { followed, useMirrored } from '../../state/mirrored';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Slider } from '../../ui/inputs';
import { SPEEDS, useChoices } from './settings';

const SLOWEST_UPDATES_A_SECOND = 3;

/** A tab that was hidden carries on from where it was. */
const LONGEST_FRAME_MS = 500;

interface PlayerProps {
  run: RunSummary;
  /** Updates made so far. */
  at: number;
  /** The figures have yet to catch up with `at`. */
  loading: boolean;
  /** Starts playing when this turns true. */
  cue?: boolean;
  /** Keeps the slider in view, beside the button. */
  scrubs?: boolean;
}

/** Moves through a run. Each frame waits for the one before, so a slow device skips updates rather than lags. */
export function Player({ run, at, loading, cue = false, scrubs }: PlayerProps) {
  const t = useLaterText().word2vec.player;
  const [{ speed, at: asked }, update] = useChoices();
  const [playing, setPlaying] = useMirrored('playing', false);
  // The window that was last used moves the run, and the other only shows it.
  const isFollowing = useStore(followed) !== undefined;
  const lastMove = useRef(0);
  const lastPosition = useRef(asked);
  const go = (target: number) => {
    lastPosition.current = Math.max(0, Math.min(target, run.updates));
    update({ at: lastPosition.current });
  };
  const play = (from: number) => {
    lastMove.current = performance.now();
    setPlaying(true);
    go(from);
  };
  const stopAt = (target: number) => {
    setPlaying(false);
    go(target);
  };

  const wasCued = useRef(cue);
  useLayoutEffect(() => {
    if (cue && !wasCued.current && !isFollowing) play(Math.max(0, asked));
    if (!cue && wasCued.current) setPlaying(false);
    wasCued.current = cue;
  }, [cue]);

  useLayoutEffect(() => {
    if (isFollowing) {
      lastPosition.current = asked;
      lastMove.current = performance.now();
      return;
    }
    // Something else has moved it, such as the screen's reset.
    if (playing && asked !== lastPosition.current) return setPlaying(false);
    if (!playing || loading) return;
    if (at >= run.updates) return setPlaying(false);
    const perMillisecond = (speed * run.updatesPerEpoch || SLOWEST_UPDATES_A_SECOND) / 1000;
    const tick = () => {
      const now = performance.now();
      const due = Math.floor(Math.min(now - lastMove.current, LONGEST_FRAME_MS) * perMillisecond);
      if (due < 1) frame = requestAnimationFrame(tick);
      else {
        lastMove.current = now;
        go(at + due);
      }
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [playing, loading, at, asked, speed, run, isFollowing]);

  const isOver = at >= run.updates;
  const epoch = (updates: number) => t.epoch(updates / run.updatesPerEpoch);
  const position = (
    <Slider
      hideLabel
      label={t.position}
      min={0}
      max={run.updates}
      value={at}
      format={epoch}
      onChange={stopAt}
    />
  );
  return (
    <fieldset class="w2v-player row no-print" aria-label={t.label}>
      <Button
        kind="primary"
        class="w2v-play"
        icon={playing ? 'pause' : 'play'}
        onClick={() => (playing ? setPlaying(false) : play(isOver ? 0 : at))}
      >
        {playing ? t.pause : isOver ? t.replay : t.play}
      </Button>
      {scrubs ? position : <span class="muted">{epoch(at)}</span>}
      <Tucked>
        {!scrubs && position}
        <Button icon="reset" label={t.rewind} aria-disabled={at === 0} onClick={() => stopAt(0)} />
        <Button icon="minus" label={t.undo} aria-disabled={at === 0} onClick={() => stopAt(at - 1)} />
        <Button aria-disabled={isOver} onClick={() => stopAt(at + 1)}>
          {t.oneUpdate}
        </Button>
        <Button aria-disabled={isOver} onClick={() => stopAt(at + run.updatesPerEpoch)}>
          {t.oneEpoch}
        </Button>
        <Select
          label={t.speed}
          options={SPEEDS.map((value) => ({
            value,
            label: value ? t.epochsASecond(value) : t.updatesASecond(SLOWEST_UPDATES_A_SECOND),
          }))}
          value={speed}
          onChange={(speed) => update({ speed })}
        />
      </Tucked>
    </fieldset>
  );
}
