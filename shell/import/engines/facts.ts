// What the importer takes from the core's registry of engines.
import { ENGINES, type EngineId } from "../../generated/engines.js";
import type { EngineReader } from "../physics/reader.js";

/** An engine's id, width and defaults. `inCode` has the defaults that only its API has. */
export function factsOf(
  id: EngineId,
  inCode: EngineReader["defaults"] = {},
): Pick<EngineReader, "id" | "bits" | "defaults"> {
  const { bits, defaults } = ENGINES[id];
  return { id, bits, defaults: { ...defaults, ...inCode } };
}

const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** By its id or an alias, in any case and with any punctuation. */
export const engineIdOf = (name: string): string | undefined =>
  Object.entries(ENGINES).find(([id, { aliases }]) =>
    [plain(id), ...aliases].includes(plain(name)),
  )?.[0];
