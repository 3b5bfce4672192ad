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
import { readGpu } from './traits/gpu.js';
import { readInstaller } from './traits/installer.js';
import { readPlatform } from './traits/platform.js';
import type { Environment } from './types.js';

/** The strictest come first: what one has read, the looser ones leave alone. */
const READERS: readonly ((survey: Survey) => void)[] = [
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
  readPlatform,
  readGpu,
  readGpuMemory,
  readInstaller,
];

/** Every version and trait that a report shows, each once, with the line that first showed it. */
export function readEnvironment(lines: readonly Line[], packages: Packages): Environment {
  const survey = new Survey(withoutRepeats(lines), packages);
  for (const read of READERS) read(survey);
  const versions = settleVersions(survey.versions).sort(byPosition);
  const traits = settleTraits(survey.traits).sort(byPosition);
  return { versions, traits };
}
