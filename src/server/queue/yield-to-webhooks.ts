// Tasks and webhooks share one event loop, and only webhooks have a deadline. So tasks take one step a turn of the loop,
// and in a burst of deliveries they slow down to a trickle until it is over.

/** Deliveries closer together than this are a burst, and tasks then take one step in this time. */
const BURST_MS = 10;

const waiting: (() => void)[] = [];
let lastDelivery = -Infinity;

export function noteDelivery(): void {
  lastDelivery = performance.now();
}

export function waitForTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) scheduleTurn();
  });
}

function scheduleTurn(): void {
  if (performance.now() - lastDelivery < BURST_MS) setTimeout(giveTurn, BURST_MS);
  else setImmediate(giveTurn);
}

function giveTurn(): void {
  waiting.shift()?.();
  if (waiting.length > 0) scheduleTurn();
}
