// One skip-gram on several workers. Worker 0 leads: it cuts the text, and gathers the vectors. They talk over
// channels of their own, so that a busy page doesn't hold them up. `train/word2vec/blocks` in the core has the method.

import {
  type Schedule,
  Shard,
  type Space,
  type TrainerProgress,
  type TrainSettings,
} from '../../generated/engine';

/** A port to each other worker, by its number. */
export type Ports = (MessagePort | undefined)[];

/** Null stands for "there is none". */
interface Mail {
  setup: { counts: Uint32Array; settings: TrainSettings } | null;
  stretch: Uint32Array | null;
  outputs: Float32Array;
  peek: true;
  inputs: Float32Array;
}

/** Mail of each kind is received in the order that it was sent, whatever came between. */
class Peer {
  private readonly boxes = new Map<keyof Mail, { arrived: unknown[]; waiting?: (value: unknown) => void }>();

  constructor(private readonly port: MessagePort) {
    port.onmessage = ({ data: [kind, value] }: MessageEvent<[keyof Mail, unknown]>) => {
      const box = this.box(kind);
      if (box.waiting) box.waiting(value);
      else box.arrived.push(value);
      box.waiting = undefined;
    };
  }

  send<Kind extends keyof Mail>(kind: Kind, value: Mail[Kind]): void {
    this.port.postMessage([kind, value], value instanceof Float32Array ? [value.buffer] : []);
  }

  async receive<Kind extends keyof Mail>(kind: Kind): Promise<Mail[Kind]> {
    const box = this.box(kind);
    if (box.arrived.length > 0) return box.arrived.shift() as Mail[Kind];
    return (await new Promise((resolve) => Object.assign(box, { waiting: resolve }))) as Mail[Kind];
  }

  private box(kind: keyof Mail) {
    const box = this.boxes.get(kind) ?? { arrived: [] };
    this.boxes.set(kind, box);
    return box;
  }
}

const peersAt = (ports: Ports) => ports.map((port) => port && new Peer(port));

async function trainStretch(shard: Shard, stretch: Uint32Array, peers: (Peer | undefined)[]): Promise<void> {
  shard.begin(stretch);
  for (let other = shard.train(); other !== undefined; other = shard.train()) {
    const peer = peers[other];
    if (!peer) throw new Error(`there is no worker ${other}`);
    peer.send('outputs', shard.outputs());
    shard.setOutputs(await peer.receive('outputs'));
  }
}

/** What every worker but the lead does. */
export async function helpTrain(ports: Ports, worker: number): Promise<void> {
  const peers = peersAt(ports);
  const [lead] = peers;
  const setup = await lead?.receive('setup');
  if (!lead || !setup) return;
  const shard = new Shard(setup.counts, setup.settings, worker, ports.length);
  const answerPeeks = async () => {
    while (await lead.receive('peek')) lead.send('inputs', shard.inputs());
  };
  void answerPeeks();
  for (let stretch = await lead.receive('stretch'); stretch; stretch = await lead.receive('stretch'))
    await trainStretch(shard, stretch, peers);
  lead.send('inputs', shard.inputs());
}

/** Steps like the engine's `Trainer`. */
export class Crew {
  private readonly peers: (Peer | undefined)[];
  private readonly helpers: Peer[];
  private readonly shard: Shard;
  private next?: Uint32Array;
  private isOver = false;

  constructor(
    private readonly schedule: Schedule,
    settings: TrainSettings,
    ports: Ports,
  ) {
    this.peers = peersAt(ports);
    this.helpers = this.peers.filter((peer) => peer !== undefined);
    const counts = schedule.counts();
    for (const helper of this.helpers) helper.send('setup', { counts, settings });
    this.shard = new Shard(counts, settings, 0, ports.length);
  }

  /** For a run that turns out to need no helpers. */
  static dismiss(ports: Ports): void {
    for (const peer of peersAt(ports)) peer?.send('setup', null);
  }

  /** Trains one stretch. The helpers get each a step early, so that they never wait for it. */
  async step(): Promise<TrainerProgress> {
    const stretch = this.next ?? this.handOut();
    this.next = this.handOut();
    this.isOver = !this.next;
    if (stretch) await trainStretch(this.shard, stretch, this.peers);
    return this.schedule.progress(this.shard);
  }

  /** After the last step it can be called once: the helpers finish, answer and leave. */
  async space(): Promise<Space> {
    for (const helper of this.helpers) {
      if (this.isOver) helper.send('stretch', null);
      else helper.send('peek', true);
    }
    const own = this.shard.inputs();
    const inputs = new Float32Array(own.length * this.peers.length);
    inputs.set(own);
    for (const [at, helper] of this.helpers.entries())
      inputs.set(await helper.receive('inputs'), (at + 1) * own.length);
    return this.schedule.space(inputs);
  }

  free(): void {
    this.shard.free();
    this.schedule.free();
  }

  private handOut(): Uint32Array | undefined {
    const stretch = this.schedule.nextStretch();
    if (stretch) for (const helper of this.helpers) helper.send('stretch', stretch);
    return stretch;
  }
}
