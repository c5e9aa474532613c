// Which code a word can lead to, taking each word that a function holds as a call.
import type { Routine } from "./file-index.js";

/** Words and routines are numbered together, since in a big game each search visits most of them. */
export class CallGraph {
  private readonly numbers = new Map<Routine | string, number>();
  private readonly edges: number[][];
  /** What each word that has been asked about leads to, a bit for each. */
  private readonly reach = new Map<string, Uint8Array>();

  /** `entered` has the routines that each word calls. */
  constructor(routines: Routine[], entered: Map<string, Routine[]>) {
    const nodes = [...routines, ...entered.keys()];
    for (const [number, node] of nodes.entries()) this.numbers.set(node, number);
    this.edges = nodes.map((node) =>
      [...(typeof node === "string" ? (entered.get(node) ?? []) : node.words)]
        .map((next) => this.numbers.get(next) ?? -1)
        .filter((number) => number >= 0),
    );
  }

  leadsTo(word: string, routine: Routine): boolean {
    let bits = this.reach.get(word);
    if (!bits) {
      bits = this.search(word);
      this.reach.set(word, bits);
    }
    return hasBit(bits, this.numbers.get(routine) as number);
  }

  private search(word: string): Uint8Array {
    const bits = new Uint8Array((this.edges.length >> 3) + 1);
    const stack: number[] = [];
    for (let node = this.numbers.get(word); node !== undefined; node = stack.pop()) {
      for (const next of this.edges[node] as number[]) {
        if (hasBit(bits, next)) continue;
        bits[next >> 3] = (bits[next >> 3] as number) | (1 << (next & 7));
        stack.push(next);
      }
    }
    return bits;
  }
}

const hasBit = (bits: Uint8Array, n: number) => !!((bits[n >> 3] as number) & (1 << (n & 7)));
