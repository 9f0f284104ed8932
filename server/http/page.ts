import { readFileSync } from 'node:fs';
import escapeHtml from 'escape-html';
import { packageFile } from '../../shared/package-file.ts';
import { PAGE_LANGUAGES, type PageLanguage } from '../../shared/protocol/page-languages.ts';
import { StartupError } from '../startup-error.ts';
import type { BuiltLanguage } from './page-language.ts';
import { PAGE_TEXT, PREVIEW_TEXT, PREVIEW_TITLES, type PreviewTitle } from './page-text.ts';

export const WEB_ROOT = packageFile('dist/web');

interface PageFacts {
  language: PageLanguage;
  /** A link's preview is for those it is sent to, so it may be in another language than the page. */
  previewLanguage: PageLanguage;
  title: PreviewTitle;
  /** Preview pictures need a whole address. */
  baseUrl: string;
  basePath: string;
  publicPlay: boolean;
  roomIsMissing: boolean;
}

export type RenderPage = (facts: PageFacts) => string;

type Values = Record<string, string>;

function readBuilt(name: string): string {
  try {
    return readFileSync(`${WEB_ROOT}/${name}`, 'utf8');
  } catch {
    throw new StartupError('The page has not been built. Run "npm run build".');
  }
}

/** A built HTML file, to be filled in for each request. */
export function loadTemplate(name: string) {
  // The build names its files relative to the home page, and the page is served at other depths too.
  const template = readBuilt(name).replace(/\b(href|src)="\.\//g, '$1="{{basePath}}/');
  const built = JSON.parse(readBuilt('languages.json')) as Partial<Record<PageLanguage, BuiltLanguage>>;
  return {
    translate: (language: PageLanguage, english: Values): Values =>
      Object.fromEntries(
        Object.entries(english).map(([key, text]) => [key, built[language]?.text[text] ?? text]),
      ),
    fill: (language: PageLanguage, values: Values) =>
      template
        .replace(/(?<=\/assets\/)[\w.-]+\.js/g, (script) => built[language]?.scripts[script] ?? script)
        .replace(/\{\{(\w+)\}\}/g, (_, key: string) =>
          escapeHtml(key === 'language' ? language : (values[key] ?? '')),
        ),
  };
}

export function loadPage(): RenderPage {
  const { translate, fill } = loadTemplate('index.html');
  return ({ language, previewLanguage, title, baseUrl, basePath, publicPlay, roomIsMissing }) =>
    fill(language, {
      ...translate(language, PAGE_TEXT),
      ...translate(previewLanguage, { ...PREVIEW_TEXT, title: PREVIEW_TITLES[title] }),
      locale: PAGE_LANGUAGES[previewLanguage].locale,
      baseUrl,
      basePath,
      publicPlay: String(publicPlay),
      room: roomIsMissing ? 'missing' : '',
    });
}
