// The frame of both pages. Their script and style are inline, and allowed by hash: nothing else runs or loads.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Content, Html, html } from './html.js';

export interface Page {
  /** The name of its script and its style sheet in `browser/`. */
  name: 'backtest' | 'playground';
  title: string;
  main: Html;
  navigation?: Content;
  /** Whether its script may call the server that it came from. */
  connects?: boolean;
}

export interface RenderedPage {
  text: string;
  /** The Content-Security-Policy, for a header. The text repeats it, because a saved file has no headers. */
  policy: string;
}

// The build bundles `browser/` into this folder. The path is the same from src/web, dist/web and dist/cli.
const ASSETS = new URL('../../dist/pages/', import.meta.url);

export const LOGO = html`<svg class="logo" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="8" fill="#5b4bd6" />
  <circle cx="12.5" cy="16" r="6.5" fill="#fff" opacity=".45" />
  <circle cx="19.5" cy="16" r="6.5" fill="#fff" />
  <circle cx="21" cy="14.5" r="1.8" fill="#5b4bd6" />
</svg>`;

export function renderPage({ name, title, main, navigation, connects }: Page): RenderedPage {
  const style = readFileSync(new URL(`${name}.css`, ASSETS), 'utf8');
  const script = readFileSync(new URL(`${name}.js`, ASSETS), 'utf8');
  const policy = [
    "default-src 'none'",
    `style-src ${hash(style)}`,
    `script-src ${hash(script)}`,
    'img-src data:',
    `connect-src ${connects ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const document = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <title>${title}</title>
        <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(LOGO.markup)}" />
        ${new Html(`<style>${style}</style>`)}
      </head>
      <body>
        <header class="masthead">
          <p class="brand">${LOGO} <b>dejabug</b> <span>${name}</span></p>
          ${navigation}
        </header>
        <main>${main}</main>
        ${new Html(`<script type="module">${script}</script>`)}
      </body>
    </html>`;
  return { text: document.markup, policy };
}

function hash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
