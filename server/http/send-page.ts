import type { Request, Response } from 'express';
import { basePathOf } from '../../shared/protocol/base-path.ts';
import type { Ack } from '../../shared/protocol/errors.ts';
import { toPageLanguage } from '../../shared/protocol/page-languages.ts';
import type { Config } from '../config.ts';
import { negotiateLanguage } from './page-language.ts';
import type { PreviewTitle } from './page-text.ts';
import type { RenderPage } from './page.ts';
import { statusOf } from './refuse.ts';

/**
 * Sends the page. With `found`, it is a private one: kept from search engines, and with the status of the look-up.
 * When it has a `language`, that of the words behind the link, the preview is in that.
 * A link to the daily race has nothing to look up, and names its words' language in `?words=`.
 * `missingTitle` stands in for the title when the link has expired.
 */
export type SendPage = (
  request: Request,
  response: Response,
  title: PreviewTitle,
  found?: Ack,
  missingTitle?: PreviewTitle,
) => void;

export function pageSender(renderPage: RenderPage, { publicUrl, publicPlay }: Config): SendPage {
  const basePath = basePathOf(publicUrl);
  return (request, response, title, found, missingTitle = 'plain') => {
    const baseUrl = publicUrl ?? `${request.protocol}://${request.host}`;
    const refusal = found && !found.ok ? found : null;
    const roomIsMissing = refusal?.error.code === 'room-not-found';
    if (found) response.set('X-Robots-Tag', 'noindex');
    const language = negotiateLanguage(request, response.set('Cache-Control', 'no-cache'), basePath);
    const wordLanguage = toPageLanguage(found && 'language' in found ? found.language : request.query.words);
    response.status(refusal ? statusOf(refusal) : 200).send(
      renderPage({
        language,
        previewLanguage: wordLanguage ?? language,
        title: roomIsMissing ? missingTitle : refusal ? 'plain' : title,
        baseUrl,
        basePath,
        publicPlay,
        roomIsMissing,
      }),
    );
  };
}
