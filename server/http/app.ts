import express, { Router, type ErrorRequestHandler, type Express } from 'express';
import expressStaticGzip from 'express-static-gzip';
import type { Logger } from 'pino';
import { basePathOf } from '../../shared/protocol/base-path.ts';
import { failure, UNAVAILABLE } from '../../shared/protocol/errors.ts';
import type { Store } from '../store/store.ts';
import { MAX_MESSAGE_BYTES } from '../limits/limits.ts';
import { WEB_ROOT, type RenderPage } from './page.ts';
import { refuse } from './refuse.ts';
import type { RouteDeps } from './routes/api.ts';
import { leagueRoutes } from './routes/league-routes.ts';
import { offlineRoutes } from './routes/offline-routes.ts';
import { publicRoutes } from './routes/public-routes.ts';
import { roomRoutes } from './routes/room-routes.ts';
import { trialRoutes } from './routes/trial-routes.ts';
import { securityHeaders } from './security-headers.ts';
import { pageSender } from './send-page.ts';
import { redirectUntidyLinks } from './untidy-links.ts';

const NOT_FOUND = failure('not-found');

interface Deps extends RouteDeps {
  store: Store;
  logger: Logger;
  renderPage: RenderPage;
}

export function createHttpApp(deps: Deps): Express {
  const { config, store, logger, renderPage } = deps;
  const basePath = basePathOf(config.publicUrl);
  const sendPage = pageSender(renderPage, config);
  const app = express();
  app.set('trust proxy', config.trustProxy);
  app.use(securityHeaders(config));

  app.get(['/healthz', `${basePath}/healthz`], async (_request, response) => {
    response.set('Cache-Control', 'no-store');
    await store.ping().then(
      () => response.json({ ok: true }),
      () => refuse(response, UNAVAILABLE),
    );
  });

  const site = Router();
  site.get(['/', '/index.html'], (request, response) => {
    // Without its slash the home page is outside the scope of the manifest.
    const [path = '', query = ''] = request.originalUrl.split(/(\?.*)/);
    if (path.toLowerCase() === basePath.toLowerCase()) return response.redirect(`${basePath}/${query}`);
    sendPage(request, response, 'home');
  });
  // Where streamer mode parks a room, so that the address bar shows no code.
  site.get('/play', (request, response) => sendPage(request, response, 'plain'));
  site.use(redirectUntidyLinks);
  for (const routes of [roomRoutes, trialRoutes, leagueRoutes, publicRoutes])
    site.use(routes(deps, sendPage));

  const files = (folder: string, cache: { maxAge: string; immutable?: boolean }) =>
    expressStaticGzip(folder, {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { ...cache, redirect: false },
    });
  // These names hold a hash of the content, so they can be cached for good.
  site.use('/assets', files(`${WEB_ROOT}/assets`, { maxAge: '1y', immutable: true }));
  site.use(offlineRoutes(basePath));
  site.use(express.static(WEB_ROOT, { maxAge: '1d', index: false, redirect: false }));

  site.use((request, response) => {
    const wantsPage = request.method === 'GET' && request.accepts('json', 'html') === 'html';
    if (wantsPage && !request.path.startsWith('/api/')) sendPage(request, response, 'plain', NOT_FOUND);
    else refuse(response, NOT_FOUND);
  });
  app.use(basePath || '/', site);
  app.use((_request, response) => refuse(response, failure('outside-base-path', { path: basePath })));

  const onError: ErrorRequestHandler = (error: { status?: number }, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500 } = error;
    if (status >= 500) {
      logger.error({ err: error }, 'a request failed');
      refuse(response, UNAVAILABLE);
    } else if (status === 429) {
      refuse(response, failure('too-much-work'));
    } else if (status === 413) {
      refuse(response, failure('body-too-large', { maxKb: MAX_MESSAGE_BYTES / 1024 }), status);
    } else {
      refuse(response, failure(request.method === 'POST' ? 'body-not-json' : 'unreadable-request'), status);
    }
  };
  app.use(onError);
  return app;
}
