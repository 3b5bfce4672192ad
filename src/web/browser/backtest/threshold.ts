// The slider that `report/threshold.ts` renders. Confidences are whole percentages here, so they compare exactly.
import { formatCount, plural } from '../../../support/numbers.js';
import { element } from '../shared/element.js';

const slider = element('threshold', HTMLInputElement);
const value = element('threshold-value', HTMLElement);
const effect = element('threshold-effect', HTMLOutputElement);
const reset = element('threshold-reset', HTMLButtonElement);
const settings = element('threshold-settings', HTMLElement);

const used = Number(slider.defaultValue);
/** How many issues would be answered at each position, also counting those that are not listed. */
const answeredAt = (slider.dataset.answered ?? '').split(' ').map(Number);

/** What the slider's position does to this issue's comment. */
export function changeOf({ dataset }: HTMLElement): 'comes' | 'goes' | undefined {
  if (dataset.confidence === undefined) return undefined;
  const isAnswered = Number(dataset.confidence) >= slider.valueAsNumber;
  if (isAnswered === (dataset.outcome === 'answered')) return undefined;
  return isAnswered ? 'comes' : 'goes';
}

export function startThreshold(issues: readonly HTMLElement[], onChange: (isMoved: boolean) => void): void {
  function update(): void {
    for (const issue of issues) {
      const change = changeOf(issue);
      issue.classList.toggle('comes', change === 'comes');
      issue.classList.toggle('goes', change === 'goes');
    }
    describe(slider.valueAsNumber);
    onChange(slider.valueAsNumber !== used);
  }
  slider.addEventListener('input', update);
  reset.addEventListener('click', () => {
    slider.valueAsNumber = used;
    slider.focus();
    update();
  });
  describe(used);
}

function describe(position: number): void {
  const threshold = (position / 100).toFixed(2);
  const answered = answeredAt[position] ?? 0;
  const difference = answered - (answeredAt[used] ?? 0);
  const change = `${plural(Math.abs(difference), 'comment')} would ${position < used ? 'come' : 'go'}`;
  value.textContent = slider.ariaValueText = threshold;
  effect.value =
    position === used
      ? 'The replay used this threshold. Move it to see which comments would come and go.'
      : `${change}, which makes ${formatCount(answered)} in all.`;
  reset.disabled = position === used;
  settings.querySelector('pre code')?.replaceChildren(`confidence: ${threshold}`);
}
