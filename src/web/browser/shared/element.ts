/** An element that the page is known to have. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** Handles clicks on the buttons that fit the selector, also on those that are added later. */
export function onButton(selector: string, listener: (button: HTMLButtonElement) => void): void {
  document.addEventListener('click', ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLButtonElement) listener(button);
  });
}
