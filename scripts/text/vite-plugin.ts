import { createHash } from 'node:crypto';
import { basename, relative } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import type { BuiltLanguage } from '../../server/http/page-language.ts';
import { PAGE_LANGUAGE_CODES } from '../../shared/protocol/page-languages.ts';
import { readCatalogue, translationOf } from './catalogue.ts';
import { markSource } from './source/mark-source.ts';
import { keyOf, type Message } from './message.ts';
import { isPageSource, messagesIn, ROOT, SERVER_TEXT } from './source/sources.ts';

const TOKEN = /__text_[0-9a-f]{12}__/gi;

const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Safe between any of JavaScript's three kinds of quote. */
const escape = (text: string) => JSON.stringify(text).slice(1, -1).replace(/['`$]/g, '\\$&');

/** The scripts that hold text, and those that lead to one. The rest are the same in every language. */
function scriptsWithText(chunks: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] {
  const found = new Set(chunks.filter(({ code }) => code.search(TOKEN) !== -1));
  for (const { fileName } of found)
    for (const chunk of chunks) if (chunk.code.includes(basename(fileName))) found.add(chunk);
  return [...found];
}

/**
 * Bundles the page once, with markers for its sentences, then writes each script once for each language. So a visitor
 * fetches only the sentences of the scripts that they run, in one language, with no further request. `english` rewrites
 * each English message, for the coverage walk.
 */
export function translatePage(english = ({ forms }: Message) => forms): Plugin[] {
  const catalogues = PAGE_LANGUAGE_CODES.filter((language) => language !== 'en').map((language) => ({
    language,
    catalogue: readCatalogue(language),
  }));
  const messages = new Map<string, Message>();

  function mark(message: Message) {
    const all = [
      ...message.forms,
      ...catalogues.flatMap(({ catalogue }) => translationOf(message, catalogue)),
    ];
    // With the translations in the token, a script's name changes when one of them does.
    const token = `__text_${hash(keyOf(message) + all.join('\f'))}__`;
    messages.set(token, message);
    return { token, isPlain: !/["<&]/.test(all.join('')) };
  }

  function fill(code: string, formsOf: (message: Message) => string[]): string {
    return code.replace(TOKEN, (token) => {
      const message = messages.get(token);
      if (!message) throw new Error(`The minifier has changed the marker ${token}.`);
      return escape(formsOf(message).join('\f'));
    });
  }

  const marking: Plugin = {
    name: 'mark-text',
    apply: 'build',
    enforce: 'pre',
    transform(source, id) {
      const file = normalizePath(relative(ROOT, id));
      return isPageSource(file) ? { code: markSource(source, file, mark), map: null } : null;
    },
  };

  const writing: Plugin = {
    name: 'write-languages',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const scripts = scriptsWithText(Object.values(bundle).filter((file) => file.type === 'chunk'));
        const serverText = messagesIn(SERVER_TEXT);
        const built: Record<string, BuiltLanguage> = {};
        for (const { language, catalogue } of catalogues) {
          const renamed = (name: string) => name.replace(/\.js$/, `.${language}.js`);
          const names = Object.fromEntries(
            scripts.map(({ fileName }) => [basename(fileName), renamed(basename(fileName))]),
          );
          for (const { fileName, code } of scripts) {
            const linked = code.replace(/[\w.-]+\.js\b/g, (name) => names[name] ?? name);
            const source = fill(linked, (message) => translationOf(message, catalogue));
            this.emitFile({ type: 'asset', fileName: renamed(fileName), source });
          }
          const text = serverText.map(
            (message) => [message.forms.join(), translationOf(message, catalogue).join()] as const,
          );
          built[language] = { scripts: names, text: Object.fromEntries(text) };
        }
        for (const script of scripts) script.code = fill(script.code, english);
        this.emitFile({ type: 'asset', fileName: 'languages.json', source: JSON.stringify(built) });
      },
    },
  };

  return [marking, writing];
}
