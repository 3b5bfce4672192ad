/** Versions in the names of folders, wheels and images. */
import type { Survey } from '../survey.js';
import { PACKAGE, VERSION } from '../syntax.js';

const SLASH = String.raw`[\\/]{1,2}`;
const PYTHON_FOLDER = new RegExp(
  String.raw`ython(?:([23]\.\d\d?)t?(?=${SLASH})|(3)(\d\d?)(?:-32|-64)?(?=${SLASH})|-(3)(\d\d?)[mt]?-(?=[a-z])|3?[-@/\\](3\.\d\d?\.\d\d?)(?=-[a-z]|${SLASH})|\.(3\.\d\d?)_)`,
  'g',
);
/** An installer that runs on a Python of its own shows that one in its tracebacks. */
const INSTALLERS_FOLDER = /(?:pipx.venvs.\w+|pypoetry.venv).lib.p$/;
const PYENV_FOLDER = new RegExp(String.raw`versions${SLASH}([23]\.\d\d?\.\d\d?)${SLASH}`, 'g');
/** Only a path into the folder counts: TensorFlow prints the folder that it was built with, whether or not it exists. */
const CUDA_FOLDER = new RegExp(
  String.raw`(?:/cuda-|CUDA${SLASH}v)(\d\d?\.\d)(?:\.\d)?(${SLASH}(?:bin|lib|include|targets))?`,
  'g',
);
const ROCM_FOLDER = /\/opt\/rocm-(\d\.\d\d?\.\d)/g;
const METADATA_FOLDER = new RegExp(
  String.raw`-packages${SLASH}(\w{1,60})-(${VERSION})(?:\.dist-info|\.egg|-py\d)`,
  'g',
);
const ARCHIVE = new RegExp(
  String.raw`(?<![\w.-])(${PACKAGE}?)-(${VERSION})(?:\.tar\.gz|-(?:cp(3)(\d\d?)|py[\d.py]{1,6})-(\w{1,12})-[\w.]{1,120}\.whl)`,
  'g',
);
const FETCHED = /(?:Downloading|Using cached) \S*$/;
const IMAGE =
  /(?:nvidia\/(cuda)|pytorch\/(pytorch)|tensorflow\/(tensorflow)):(\d\d?\.\d\d?(?:\.\d)?)(?:-(cuda[\d.]{2,6}(?:-cudnn\d)?))?/g;
/** A project's own image: `widget/widget-server:v1.2.3`. */
const OWN_IMAGE = new RegExp(String.raw`:(?=v?\d+\.\d)(?<=([\w-]{2,40})/([\w-]{2,80}):)v?(${VERSION})`, 'g');

export function readPaths(survey: Survey): void {
  const take = (match: RegExpExecArray, name: string, written: string): void => {
    if (survey.isPlausible(name, written)) survey.take(match, { name, written, source: 'path' });
  };
  const mayShowInstaller = survey.all.mayMatch(INSTALLERS_FOLDER);
  for (const match of survey.all.matches(PYTHON_FOLDER)) {
    const isInstallers =
      mayShowInstaller && INSTALLERS_FOLDER.test(survey.all.text.slice(Math.max(0, match.index - 30), match.index));
    if (isInstallers) survey.claim(match.index, match[0].length);
    else take(match, 'python', match.slice(1).filter(Boolean).join('.'));
  }
  if (survey.all.text.includes('pyenv')) {
    for (const match of survey.all.matches(PYENV_FOLDER)) take(match, 'python', match[1] ?? '');
  }
  for (const match of survey.all.matches(ROCM_FOLDER)) take(match, 'rocm', match[1] ?? '');
  for (const match of survey.all.matches(CUDA_FOLDER)) {
    if (match[2]) take(match, 'cuda', match[1] ?? '');
    else survey.claim(match.index, match[0].length);
  }
  for (const match of survey.all.matches(METADATA_FOLDER))
    take(match, survey.packageName(match[1] ?? ''), match[2] ?? '');
  if (survey.all.text.includes('.whl') || survey.all.text.includes('.tar.gz')) readArchives(survey);
  readImages(survey);
}

/** A wheel's name is what someone asked for or pip looked at. If pip chose it, its tag is this Python's. */
function readArchives(survey: Survey): void {
  for (const match of survey.all.matches(ARCHIVE)) {
    const [, spelling = '', written = '', major, minor, abi] = match;
    const fetched = FETCHED.test(survey.all.before(match.index, 300));
    survey.take(match, {
      name: survey.packageName(spelling),
      written,
      role: fetched ? 'available' : 'requested',
      source: 'path',
    });
    if (major && abi !== 'abi3') {
      const role = fetched ? 'installed' : 'requested';
      survey.take(match, { name: 'python', written: `${major}.${minor}`, role, source: 'path' });
    }
  }
}

function readImages(survey: Survey): void {
  for (const match of survey.all.matches(IMAGE)) {
    const [, cuda, torch, tensorflow, written = '', build] = match;
    const name = torch ? 'torch' : (cuda ?? tensorflow ?? '');
    survey.take(match, { name, written, build, source: 'prose' });
    survey.addTrait(survey.all.lineAt(match.index), 'container', 'true', 'prose');
  }
  for (const match of survey.all.matches(OWN_IMAGE)) {
    const [, owner = '', image = '', written = ''] = match;
    const name = image.startsWith(owner) && !survey.isClaimed(match.index) && survey.knownName(owner);
    if (name && survey.isPlausible(name, written)) survey.take(match, { name, written, source: 'prose' });
  }
}
