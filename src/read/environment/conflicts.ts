/** Removes the disagreements that are only apparent. Real conflicts stay. */
import { byPosition } from '../text/order.js';
import type { Trait, VersionFact } from './types.js';

/** Cards are compared in pairs. A post that names more than this many is listing cards, not describing a machine. */
const MAX_CARDS = 32;

/** An install log shows a package as present before it replaces it. */
export function settleVersions(facts: readonly VersionFact[]): VersionFact[] {
  const keyOf = ({ name, version }: VersionFact): string => `${name} ${version}`;
  const removals = new Map(facts.filter(({ role }) => role === 'uninstalled').map((fact) => [keyOf(fact), fact]));
  return facts.filter((fact) => {
    const removal =
      removals.size > 0 && fact.role === 'installed' && fact.source === 'tool' && removals.get(keyOf(fact));
    return !removal || byPosition(fact, removal) >= 0;
  });
}

export function settleTraits(traits: readonly Trait[]): Trait[] {
  return settleGpu(settleOs(traits));
}

/** WSL and Colab are Linux, even on a Windows computer. If output or paths show another system, neither is in use. */
function settleOs(traits: readonly Trait[]): Trait[] {
  const isHosted = ({ name }: Trait): boolean => name === 'wsl' || name === 'colab';
  const shown = new Set(
    traits.filter(({ name, source }) => name === 'os' && source !== 'prose').map(({ value }) => value),
  );
  if (shown.size > 0 && !shown.has('linux')) return traits.filter((trait) => !isHosted(trait));
  const wsl = traits.find(({ name }) => name === 'wsl');
  const host = wsl ?? (traits.some(({ name }) => name === 'os') ? undefined : traits.find(isHosted));
  if (!host) return [...traits];
  const kept = traits.filter(({ name, value }) => name !== 'os' || value !== 'windows');
  return kept.some(({ name }) => name === 'os') ? kept : [...kept, { ...host, name: 'os', value: 'linux' }];
}

/** "A100" and "NVIDIA A100-SXM4-40GB" are one card, and so are "RX 6600" and its target, gfx1032. */
function settleGpu(traits: readonly Trait[]): Trait[] {
  const cards = traits.filter(({ name }) => name === 'gpu');
  if (cards.length > MAX_CARDS) return [...traits];
  const repeats = (card: Trait, other: Trait, isLater: boolean): boolean => {
    if (card.source !== other.source && other.source !== 'tool') return false;
    const [name, otherName] = [card.value.toLowerCase(), other.value.toLowerCase()];
    if (name === otherName) return card.source !== other.source || isLater;
    return name.startsWith('gfx')
      ? /radeon|rx |mi ?\d/.test(otherName)
      : otherName.includes(name) && !/^\d/.test(otherName.split(name)[1] ?? '');
  };
  const repeated = new Set(cards.filter((card, index) => cards.some((other, at) => repeats(card, other, index > at))));
  return traits.filter((trait) => !repeated.has(trait));
}
