import { readFileSync } from 'node:fs';
import { Router } from 'express';
import { negotiateLanguage } from '../page-language.ts';
import { OFFLINE_TEXT } from '../page-text.ts';
import { loadTemplate, WEB_ROOT } from '../page.ts';

/** The service worker and the notice that it stores. A cache on the way must not hold either back after a deploy. */
export function offlineRoutes(basePath: string): Router {
  const read = (name: string) => readFileSync(`${WEB_ROOT}/${name}`, 'utf8');
  const notice = loadTemplate('offline.html');
  const files = {
    'offline.css': read('offline.css'),
    'offline.js': read('offline.js'),
    'sw.js': read('sw.js'),
  };
  const routes = Router();
  routes.get('/offline.html', (request, response) => {
    const language = negotiateLanguage(request, response.set('Cache-Control', 'no-cache'), basePath);
    response.send(notice.fill(language, { ...notice.translate(language, OFFLINE_TEXT), basePath }));
  });
  for (const [name, text] of Object.entries(files))
    routes.get(`/${name}`, (_request, response) => {
      response.set('Cache-Control', 'no-cache').type(name).send(text);
    });
  return routes;
}
