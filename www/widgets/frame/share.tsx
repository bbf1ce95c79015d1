import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { getLanguage, useText } from '../../i18n';
import { myCourse } from '../../library/courses';
import { exactLink } from '../../library/following';
import { findItem } from '../../library/storage/catalog';
import type { Item } from '../../library/storage/items';
import { asString, saved } from '../../library/storage/saved';
import { typedItems } from '../../library/storage/typed';
import { ownTextNamed } from '../../library/texts/setting';
import { isEmbedded, place } from '../../state/location';
import { useMirrored } from '../../state/mirrored';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import type { IconName } from '../../ui/Icon';
import { TextField } from '../../ui/inputs';
import { later, withText } from '../../ui/later';
import { Notice } from '../../ui/Notice';
import { useAsync } from '../../ui/useAsync';
import { AddToCourse } from './AddToCourse';

const publicAddress = saved('address', 1, asString);

function webAddress(text: string): string | undefined {
  try {
    return /^https?:\/\//i.test(text.trim()) ? new URL(text).href : undefined;
  } catch {
    return undefined;
  }
}

export function isLocal(link: string): boolean {
  const { protocol, hostname } = new URL(link);
  return (
    !protocol.startsWith('http') || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)
  );
}

const publicLink = (hash: string) => new URL(hash, webAddress(publicAddress.get()) ?? location.href).href;

/** The full link for a hash, which follows changes to the public address. */
export function usePublicLink(hash: string): string {
  useStore(publicAddress);
  return publicLink(hash);
}

/** The full link to the current state, at the site's public address if the teacher has set one. */
function shareLink(embed = false): string {
  const { path, query } = place.get();
  const hash = exactLink(path.join('/'), { ...query, lang: getLanguage(), embed: embed || query.embed });
  return publicLink(hash);
}

/** What the link names that only this browser has. */
function ownItems(): Item[] {
  const { space, corpus = '', models = '', pairs, view } = place.get().query;
  const isBench = view === 'bench';
  const text = isBench || place.get().path[0] !== 'lab' ? ownTextNamed(corpus)?.id : undefined;
  const scores = pairs === 'own' ? typedItems('scores')[0]?.id : pairs;
  const [, course] = place.get().path;
  return [
    course === 'mine' ? myCourse()?.id : course,
    space,
    text,
    ...(isBench ? [scores, ...models.split(' ')] : []),
  ].flatMap((id) => findItem(id) ?? []);
}

const OnlyHere = later(withText(async () => (await import('./OnlyHere')).OnlyHere));

function embedCode(): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: shareLink(true), title: document.title, width: '1280', height: '720' });
  frame.style.cssText = 'max-width: 100%; border: 0';
  return frame.outerHTML;
}

interface CopyButtonProps {
  label: string;
  text(): string;
  icon: IconName;
  kind?: 'quiet' | 'primary';
  onCopy?(): void;
}

export function CopyButton({ label, text, icon, kind, onCopy }: CopyButtonProps) {
  const { share } = useText().ui;
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      // Plain http and most frames have no clipboard.
      prompt(share.copyByHand, text());
    }
    onCopy?.();
  };
  return (
    <Button kind={kind} icon={isCopied ? 'check' : icon} aria-live="polite" onClick={copy}>
      {isCopied ? share.copied : label}
    </Button>
  );
}

/** Always dark on white, which is what cameras expect. */
export function QrCode({ link }: { link: string }) {
  const { share } = useText().ui;
  const { value: encode } = useAsync(async () => (await import('uqr')).encode, []);
  if (!encode) return <div />;
  const BYTE_CAPACITY = 2953;
  if (link.length > BYTE_CAPACITY) return <Notice>{share.tooLong}</Notice>;
  const { size, data } = encode(link, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="share-code"
      role="img"
      aria-label={share.qr}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

/** Asks for the site's public address, and warns while the link has none. */
export function AddressField({ link }: { link: string }) {
  const { share } = useText().ui;
  const address = useStore(publicAddress);
  return (
    <>
      <TextField
        stacked
        label={share.address}
        placeholder="https://"
        value={address}
        error={address.trim() && !webAddress(address) ? share.badAddress : undefined}
        onChange={publicAddress.set}
      />
      {isLocal(link) ? (
        <Notice kind="warning">{share.local}</Notice>
      ) : (
        <p class="muted">{share.addressHelp}</p>
      )}
    </>
  );
}

/** Selects all of the link on focus, for copying by hand. */
export function LinkField({ label, link, class: extra }: { label: string; link: string; class?: string }) {
  return (
    <input
      class={classes('input', extra)}
      readOnly
      aria-label={label}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function ShareDialog({ isSimulator, onClose }: { isSimulator?: boolean; onClose(): void }) {
  const { share } = useText().ui;
  useStore(publicAddress);
  useStore(place);
  const link = shareLink();
  return (
    <Dialog title={share.title} onClose={onClose}>
      {ownItems().length > 0 && <OnlyHere items={ownItems()} />}
      <div class="columns">
        <QrCode link={link} />
        <div class="stack">
          <LinkField label={share.link} link={link} />
          <div class="row">
            <CopyButton kind="primary" icon="link" label={share.copyLink} text={shareLink} />
            <CopyButton icon="code" label={share.copyEmbed} text={embedCode} />
          </div>
          <AddressField link={link} />
          {isSimulator && <AddToCourse />}
        </div>
      </div>
    </Dialog>
  );
}

/** The children get the button that copies the link, to put where they like. */
export function ShareButtons({ children }: { children(copyLink: ComponentChildren): ComponentChildren }) {
  const { share } = useText().ui;
  const [isOpen, setOpen] = useMirrored('share', false);
  return (
    <>
      {!isEmbedded() && (
        <Button kind="quiet" icon="qr" onClick={() => setOpen(true)}>
          {share.title}
        </Button>
      )}
      {children(
        <CopyButton
          kind="quiet"
          icon="link"
          label={share.copyLink}
          text={shareLink}
          onCopy={() => setOpen(ownItems().length > 0)}
        />,
      )}
      {isOpen && <ShareDialog isSimulator onClose={() => setOpen(false)} />}
    </>
  );
}
