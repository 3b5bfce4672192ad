import { byPosition } from '../text/order.js';
import type { Line } from '../text/types.js';
import { settleTraits, settleVersions } from './conflicts.js';
import { readCollectEnv } from './formats/collect-env.js';
import { readCudnnHeader } from './formats/cudnn-header.js';
import { readDeclared } from './formats/declared.js';
import { readForms } from './formats/forms.js';
import { readInstallLog } from './formats/install-log.js';
import { readJaxInfo } from './formats/jax-info.js';
import { readMessages } from './formats/messages.js';
import { readNvcc } from './formats/nvcc.js';
import { readNvidiaSmi } from './formats/nvidia-smi.js';
import { readPackageLists } from './formats/package-list.js';
import { readPaths } from './formats/paths.js';
import { readTables } from './formats/tables.js';
import type { Packages } from './packages.js';
import { readMentions } from './prose/mentions.js';
import { withoutRepeats } from './repeats.js';
import { Survey } from './survey.js';
import { readBuilds } from './traits/builds.js';
import { readGpuMemory } from './traits/gpu-memory.js';
import { readCapability, readCards, readVendor } from './traits/gpu.js';
import { readExtras, readInstaller } from './traits/installer.js';
import { PLATFORM_TRAITS, readPlatform } from './traits/platform.js';
import type { Environment, Trait, VersionFact } from './types.js';

type Reader = (survey: Survey) => void;

/** The strictest come first: what one has read, the looser ones leave alone. */
const READERS: readonly Reader[] = [
  readDeclared,
  readNvidiaSmi,
  readNvcc,
  readCudnnHeader,
  readJaxInfo,
  readCollectEnv,
  readMessages,
  readInstallLog,
  readPackageLists,
  readPaths,
  readForms,
  readTables,
  readMentions,
  readBuilds,
];

/** These claim no text and give no version, so each waits until one of its traits is asked for. */
const TRAIT_READERS = new Map<string, Reader[]>([
  ...PLATFORM_TRAITS.map((name): [string, Reader[]] => [name, [readPlatform]]),
  ['gpu', [readCards]],
  ['gpu-vendor', [readCards, readVendor]],
  ['gpu-capability', [readCapability]],
  ['gpu-memory', [readGpuMemory]],
  ['gpu-memory-free', [readGpuMemory]],
  ['installer', [readInstaller]],
  ['.extra', [readExtras]],
]);

/** Every version and trait that a report shows, each once, with the line that first showed it. */
export function readEnvironment(lines: readonly Line[], packages: Packages): Environment {
  const survey = new Survey(withoutRepeats(lines), packages);
  for (const read of READERS) read(survey);
  return new SurveyedEnvironment(survey);
}

class SurveyedEnvironment implements Environment {
  readonly versions: VersionFact[];
  readonly #survey: Survey;
  readonly #done = new Set<Reader>();
  #settled: Trait[] | undefined;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.versions = settleVersions(survey.versions).sort(byPosition);
  }

  get traits(): Trait[] {
    for (const read of [...TRAIT_READERS.values()].flat()) this.#run(read);
    return this.#traitsSoFar();
  }

  traitsNamed(name: string): Trait[] {
    const readers = TRAIT_READERS.get(name.endsWith('.extra') ? '.extra' : name) ?? [];
    for (const read of readers) this.#run(read);
    return this.#traitsSoFar().filter((trait) => trait.name === name);
  }

  #run(read: Reader): void {
    if (this.#done.has(read)) return;
    this.#done.add(read);
    read(this.#survey);
    this.#settled = undefined;
  }

  #traitsSoFar(): Trait[] {
    return (this.#settled ??= settleTraits(this.#survey.traits).sort(byPosition));
  }
}
